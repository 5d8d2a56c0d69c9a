format: 3
name: Ice Floes
author: The Mazewright authors
notes: Last for a minute among seals that swim faster than you. The bridges freeze by turns, so cross at the last moment, and leave them behind.
scenery: ice
first_round: 7
maze: |
  ~~~#############~~~~~~~~~~~~~~~~~~~~~
  ~~~#...........#~~~~~############~~~~
  ~~~#.###.#####.#~~~~~#..........#~~~~
  ####.###.#####.#~~~~~#.#####.##.#~~~~
  #....###.#####.#######.#####.##.#####
  #.######P#####.A  F  A.#####.##....o#
  #.######.#####.#######.#####.######.#
  #.######.#####.#~~~~~#.#####.######.#
  #.######.#####.#~~~~~#.#####.######.#
  #.######.#####.#~~~~~#.#####.######.#
  #..............#~~~~~#.#####.######.#
  #####W##########~~~~~#..............#
  ~~~~# #~~~~~~~~~~~~~~##########W#####
  ~~~~# #~~~~~~~~~~~~~~~~~~~~~~~# #~~~~
  ~~~~# #~~~~~~~~~~~~~~~~~~~~~~~# #~~~~
  ~####W##########~~~~~~~~~~~~~~# #~~~~
  ~#.............#~~~~~##########W####~
  ~#.######.####.#~~~~~#.............#~
  ~#.######.####.#~~~~~#.####.######.#~
  ~#.######.####.#######.####.######.#~
  ~#o...###.####.A     A.####.###....#~
  ~####.###.####.#######.####.###.####~
  ~~~~#.###.####.#~~~~~#.####.###.#~~~~
  ~~~~#..........#~~~~~#..........#~~~~
  ~~~~############~~~~~############~~~~
ghosts:
  - {personality: hunter, name: Leopard, start: [28, 6]}
  - {personality: ambusher, name: Harp, start: [27, 20]}
  - {personality: flanker, name: Ribbon, start: [9, 20]}
rules: {goal: survive, pulse: {A: 4}}
table:
  - round: 1
    player_speed: 88
    player_fright_speed: 96
    ghost_speed: 92
    ghost_fright_speed: 55
    elroy_speed: [95, 98]
    fright_flashes: 5
    fruit_points: 1000
    waves: [6, 20, 5, 20, 5]
    fright_seconds: 4
    elroy_dots: [0, 0]
    time_limit_seconds: 60
  # The campaign's later laps.
  - round: 8
    player_speed: 94
    player_fright_speed: 102
    ghost_speed: 101
    ghost_fright_speed: 58
    elroy_speed: [104, 107]
colors:
  wall: "#bfeaff"
  wall_fill: "#16344a"
  dot: "#ffffff"
  door: "#ffb347"
  background: "#040a12"
props:
  - {at: [4, 7], kind: pine}
  - {at: [11, 5], kind: snowman}
  - {at: [25, 6], kind: crystal}
  - {at: [31, 8], kind: pine}
  - {at: [6, 18], kind: crystal}
  - {at: [11, 19], kind: pine}
  - {at: [24, 20], kind: snowman}
  - {at: [29, 19], kind: crystal}
signs:
  - {at: [18, 13], text: "A shut bridge is a shelter"}
proof: "3-7-1-8815304376504300934-D33R41U63L42D19U16L26D20L4R1L16D40R41L15R8L8R8L8R8L8R8L8R8L8R8L8R8L1D40L20D26U21R45D10N60D34L24U17L18U25R80D49U9D9L41R9L30U20L19U26R49D11U8R33D34U8D8U1R55D20R33U42R48D19L19D19L26U42L33D12U8R62U42R26U42L24U17L38N60L20D5N60D53R51L14R8L44U12D8R40U56D52L41U41L41R38U19R62D20R26D38L25D37L5N60L53D38R59U20R19U19L48D33U30R33L8R8L37R1D4U1L4R1D40L34U42R33D41L34U42R70L1R1L1R1L9R9L1U12D1U31L19U62L20R9L16R1L1R8L8R8L23D17"
