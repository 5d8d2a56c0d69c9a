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
rules: {light: 5}
table:
  - round: 1
    player_speed: 88
    player_fright_speed: 96
    ghost_speed: 74
    ghost_fright_speed: 55
    elroy_speed: [77, 80]
    fright_flashes: 5
    fruit_points: 700
    waves: [6, 20, 5, 20, 5]
    fright_seconds: 6
  # The campaign's later laps.
  - round: 7
    player_speed: 94
    player_fright_speed: 102
    ghost_speed: 83
    ghost_fright_speed: 58
    elroy_speed: [86, 89]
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
proof: "3-6-1-5525900174394190428-U41R55U5D1R26D27R34U85L31D57N60L25U17N60U34L24U17L25D64U21L32U39R27L59D20L19D19R55D78R62U20R19L9R1L1R1L1R1L1R16U20L4R30U5D8U1D23R34L1R1L1R1L1R1L1R1L1R1L1R1U92L34D12U8R4L1D4U1R4L1D62U1D9U1L27U5D1U1D1U1D1U1D1U1D1U1D1U30R27U5D8U30R34D34U1D1U1D8U1D52L34U34D1U1D1U30L122D48L62D27R58U45L11U13"
