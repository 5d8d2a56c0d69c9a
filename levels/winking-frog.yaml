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
    ghost_speed: 70
    ghost_fright_speed: 48
    elroy_speed: [73, 76]
    fright_flashes: 5
    fruit_points: 100
    waves: [6, 20, 5, 20, 5]
    fright_seconds: 7
  # The campaign's later laps.
  - round: 2
    player_speed: 90
    player_fright_speed: 98
    ghost_speed: 79
    ghost_fright_speed: 51
    elroy_speed: [82, 85]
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
proof: "3-1-1-7132200043374618488-L50D13L59U25R53U18R18U2N60U44L67D25R25D18R25N60L1D19L11R8D12R99U12R59D27L54U46R18U18R25U25L18U25N60U14L46D39R39L92D11N60U8L68D4N60U1R33L1R1L1R1L1R1L1R1L8R1L8R1L8R1L8R36L1R1L8R99D51R21D4U1R4L1D4U1R4L1D4U1R4L1D4U1D9U9R4L1D4U1R4L1D4U1R4L24U27L59U65L28R22D60N60D27L19N60L21U18L25U25R18U39R11"
