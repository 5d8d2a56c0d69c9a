format: 3
name: Anglerfish
author: The Mazewright authors
notes: No daylight comes this far. Your lantern shows a few tiles, and walls that you have seen stay faintly drawn. Guess where the lure leads.
scenery: neon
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
    ghost_speed: 82
    ghost_fright_speed: 55
    elroy_speed: [85, 88]
    fright_flashes: 5
    fruit_points: 700
    waves: [6, 20, 5, 20, 5]
    fright_seconds: 6
  # The campaign's later laps.
  - round: 7
    player_speed: 94
    player_fright_speed: 102
    ghost_speed: 91
    ghost_fright_speed: 58
    elroy_speed: [94, 97]
colors:
  wall: "#5f8cff"
  wall_fill: "#0c1640"
  dot: "#fff6a8"
  door: "#ff7eb6"
  background: "#01020a"
props:
  - {at: [12, 9], kind: star}
  - {at: [34, 14], kind: bolt}
  - {at: [22, 20], kind: star}
proof: "3-6-12-14135711553056837434-U41R55U12D8R26D27R34U85L31D50U21L2N60L22U17L25U17L5N60L53D38L52U17R19U20R70D40L34D49L41R1L1R1L1R1L1R1L1R1L1R38D26L63U25R57N60U18N60L12U26R5N60L1D25R13D45R57U18R25U17R25U31L77D12U1D8U8D23R55U27"
