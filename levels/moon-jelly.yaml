format: 3
name: Moon Jelly
author: The Mazewright authors
notes: The outer and inner arms open by turns. Dive in just before one shuts, or you will be locked in with company. Eat every dot, then leave by the middle.
scenery: reef
first_round: 4
maze: |
  ~~~~~~~~~~###############~~~~~~~~~~
  ~~~~~~~~~~#o.....F.....o#~~~~~~~~~~
  ~~~~~######.###########.######~~~~~
  ~~~~~#......###########......#~~~~~
  ~~~~~#.####.###########.####.#~~~~~
  ~~####.####.###########.####.####~~
  ~~#.........           .........#~~
  ~~#.#######.#####-#####.#######.#~~
  ~~#.#######.###HHHHH###.#######.#~~
  ~~#.#######.###########.#######.#~~
  ~~#.#######.###########.#######.#~~
  ~~#.#######.###########.#######.#~~
  ~~#..............P..............#~~
  ~~#A##A###W##W###A###W##W###A##A#~~
  ~~#.##.###.##.#~# #~#.##.###.##.#~~
  ###.##.###.##.#~# #~#.##.###.##.###
  #...##.###.##.#~# #~#.##.###.##...#
  #.####.###.##.#~# #~#.##.###.####.#
  #.####.###.##.#~# #~#.##.###.####.#
  #.##...###.##.#~# #~#.##.###...##.#
  #.##.#####.##.#~# #~#.##.#####.##.#
  #.##.#~###.##.#~#E#~#.##.###~#.##.#
  #o...#~#...##.#~###~#.##...#~#...o#
  ######~#.####.#~~~~~#.####.#~######
  ~~~~~~~#.####.#~~~~~#.####.#~~~~~~~
  ~~~~~~~#.####.#~~~~~#.####.#~~~~~~~
  ~~~~~~~#......#~~~~~#......#~~~~~~~
  ~~~~~~~########~~~~~########~~~~~~~
ghosts:
  - {personality: hunter, name: Sting}
  - {personality: ambusher, name: Nettle}
  - {personality: flanker, name: Drift}
rules: {goal: dots_then_exit, pulse: {A: 3}}
table:
  - round: 1
    player_speed: 88
    player_fright_speed: 96
    ghost_speed: 60
    ghost_fright_speed: 55
    elroy_speed: [63, 66]
    fright_flashes: 5
    fruit_points: 500
    waves: [6, 20, 5, 20, 5]
    fright_seconds: 7
  # The campaign's later laps.
  - round: 5
    player_speed: 94
    player_fright_speed: 102
    ghost_speed: 69
    ghost_fright_speed: 58
    elroy_speed: [72, 75]
colors:
  wall: "#d9a0ff"
  wall_fill: "#2a1440"
  dot: "#e8fbff"
  door: "#7fe8ff"
  background: "#07040f"
props:
  - {at: [7, 9], kind: coral}
  - {at: [27, 9], kind: coral}
  - {at: [14, 3], kind: shell}
  - {at: [20, 3], kind: shell}
  - {at: [10, 24], kind: kelp}
  - {at: [24, 24], kind: kelp}
signs:
  - {at: [17, 25], text: "Mind the beat"}
proof: "3-4-29-4664373521134665337-L99U33D8U16R55U20L19R1L15D20R33D41L5D71L11D27R34U85D1U136R5L8R1L1R1L1R1L1R1L1R1L1R1L1R1L1R1L1R1L1R1L1R1L8U78R77D31R51D38L52N60L133U11D1U1D1U1D8U1D1U1D1R5L1D25L11D37R18U18R11U45L17U12N60U26R58L8R1U5D8U1L5R1U5D8U8D1L5R1U5D41R38N60R13L1R1L1R1L1R1L1R1L7R1L1R21N60R13U63R33D20R19D40L49D70R11D27L34U100R70D40L19D33U8D1U16D9U1D8U16D16U16D9U16R19D4U1D23R5L1U4D1R4L1U11D8R11D41L18U18L12U3N60U1N120U40L71D57"
