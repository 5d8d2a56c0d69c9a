format: 3
name: Anglerfish
author: The Mazewright authors
notes: No daylight comes this far. Your lantern shows a few tiles, and walls that you have seen stay faintly drawn. Guess where the lure leads.
scenery: reef
first_round: 6
maze: |
  ~~###############~~~~~~~~~~~~~~~~~~~~~~
  ~~#             #~~~~~~~~~~~~~~~~~~~~~~
  ~~# ########### #~~~~~~~~~~~~~~~~~~~~~~
  ~~#o#~~~~~~~~~# #~~~~~~~~~~~~~~~~~~~~~~
  ~~# #~~~~~~~~~# #~~~~~~~~~~~~~~~~~~~~~~
  ~~#1#~~~~###### ##########~~~~~~~~~~~~~
  ~~###~~~~#...............#~~~~~~~~~~~~~
  ~~~~~~~~~#.####.####.###.#~~~~~########
  ~~~~~~####.####.####.###.#####~#.....o#
  ~~~~~~#....####.####.###.....#~#.####.#
  ~~~~~~#.#######.####.#######.#~#.####.#
  ~~~~~~#.#######.####.#######.###.####.#
  ~~~~~~#..............       .....####.#
  ~~~~~~#########.####.###-###.###.####.#
  ~~~~~~~#~~#~~~#.####.##HHH##.###F####.#
  ~~~~~~~~~~~~###.####.#######.###.####.#
  ~~~~~#~~~~~~#1 .####.#######.###.####.#
  ~~~~~#~~#~~~###.####.............####.#
  ~~~~~##########.####.#######.###.####.#
  ~~~~~#..........####.#######.#~#.####.#
  ~~~~~#.########.####.###.....#~#.####.#
  ~~~~~#.########.####.###.#####~#.....o#
  ~~~~~#.########.####.###.#~~~~~########
  ~~~~~#o.............P....#~~~~~~~~~~~~~
  ~~~~~#####################~~~~~~~~~~~~~
ghosts:
  - {personality: hunter, name: Fang}
  - {personality: ambusher, name: Viper}
  - {personality: flanker, name: Gulper}
  - {personality: wanderer, name: Glimmer}
rules: {light: 4}
table:
  - round: 1
    player_speed: 88
    player_fright_speed: 96
    ghost_speed: 85
    ghost_fright_speed: 55
    elroy_speed: [88, 91]
    fright_flashes: 5
    fruit_points: 700
    waves: [6, 20, 5, 20, 5]
    fright_seconds: 6
  # The campaign's later laps.
  - round: 7
    player_speed: 94
    player_fright_speed: 102
    ghost_speed: 94
    ghost_fright_speed: 58
    elroy_speed: [97, 100]
colors:
  wall: "#5f8cff"
  wall_fill: "#0c1640"
  dot: "#fff6a8"
  door: "#ff7eb6"
  background: "#01020a"
props:
  - {at: [12, 9], kind: shell}
  - {at: [34, 14], kind: kelp}
  - {at: [22, 20], kind: coral}
  - {at: [17, 14], kind: anchor}
proof: "3-6-37-10260169105869205043-L33U56D1U1D1U1D1U1D1U1D23L62D27R91U52N60U60L64D17L18D18R5L1R1L1U5D1U14R19U19R55L8R52D19R26D78L26D20L62U78L41R9L1R1L1R1L1R1L23U5D1U1D1U16R19U19R33D41R121D34L5R1D26R34U85L31D50N60D7L78U32L31D24L11U13"
