format: 3
name: Winking Frog
author: The Mazewright authors
notes: The frog keeps one eye shut. The switch on its nose makes it wink with the other, and whoever is inside stays inside.
scenery: pond
first_round: 1
maze: |
  ~~~~##########~~~~~##########~~~~
  ~~~~#...o....#~~~~~#....o...#~~~~
  ~~~~#.######.#~~~~~#.######.#~~~~
  ~~~~#.######.#~~~~~#.######.#~~~~
  ~~~~#.######.#~~~~~#.######.#~~~~
  ~~~~#.######.#~~~~~#.######.#~~~~
  ~####A######A#######W######W####~
  ~#..............F..............#~
  ~#.#########.#######.#########.#~
  ~#.#########.#######.#########.#~
  ~#.#########.   w   .#########.#~
  ~#.....#####.#######.#####.....#~
  ~#####.#####.#######.#####.#####~
  ~~~~~#.#####.#######.#####.#~~~~~
  ~~~~~#.......       .......#~~~~~
  ~~~~~####.######-######.####~~~~~
  #########.####HHHHH####.#########
  #.........#############.........#
  #.#######.#############.#######.#
  #.#######.......P.......#######.#
  #.#######.#############.#######.#
  #o........#~~~~~~~~~~~#........o#
  ###########~~~~~~~~~~~###########
ghosts:
  - {personality: hunter, name: Newt}
  - {personality: ambusher, name: Skater}
  - {personality: wanderer, name: Tadpole}
table:
  - round: 1
    player_speed: 84
    player_fright_speed: 92
    ghost_speed: 60
    ghost_fright_speed: 45
    elroy_speed: [63, 66]
    fright_flashes: 5
    fruit_points: 100
    waves: [6, 20, 5, 20, 5]
    fright_seconds: 7
  # The campaign's later laps.
  - round: 2
    player_speed: 90
    player_fright_speed: 98
    ghost_speed: 69
    ghost_fright_speed: 48
    elroy_speed: [72, 75]
colors:
  wall: "#7ed957"
  wall_fill: "#14330f"
  dot: "#fff6c8"
  door: "#ffb347"
  background: "#040c05"
props:
  - {at: [8, 3], kind: lily}
  - {at: [24, 3], kind: lily}
  - {at: [8, 10], kind: reeds}
  - {at: [24, 10], kind: reeds}
  - {at: [4, 19], kind: duck}
  - {at: [28, 19], kind: lily}
signs:
  - {at: [16, 21], text: "The switch swaps the gates"}
proof: "3-1-33-17812088097318617155-L50U13L59D27R54U46R11N60R28N60L15U47R53U4N60U35R46D39R18D25L25D18L5N60L13D32L39R36D12R53U25L53U18L18U46R4N60R35L57N60L104R8L8R1L1D5U1R5L1D12U1D1U1D8U1D1U1D1U1D8U8D8R28L1R1D5U1D1U1D1U1D9U9D17R4L1U4D1R42U28R28L24U65L49D26"
