format: 3
name: Ice Floes
author: The Mazewright authors
notes: Last for 45 seconds among seals that swim faster than you. The bridges freeze by turns, so cross at the last moment, and leave them behind.
scenery: ice
first_round: 7
maze: |
  ~~~#############~~~~~~~~~~~~~~~~~~~~~
  ~~~#o..........#~~~~~############~~~~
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
  ~~~~#..........#~~~~~#.........o#~~~~
  ~~~~############~~~~~############~~~~
ghosts:
  - {personality: hunter, name: Leopard, start: [28, 6]}
  - {personality: ambusher, name: Harp, start: [9, 20]}
rules: {goal: survive, pulse: {A: 4}}
table:
  - round: 1
    player_speed: 88
    player_fright_speed: 96
    ghost_speed: 91
    ghost_fright_speed: 55
    elroy_speed: [94, 97]
    fright_flashes: 5
    fruit_points: 1000
    waves: [6, 20, 5, 20, 5]
    fright_seconds: 6
    elroy_dots: [0, 0]
    time_limit_seconds: 45
  # The campaign's later laps.
  - round: 8
    player_speed: 94
    player_fright_speed: 102
    ghost_speed: 100
    ghost_fright_speed: 58
    elroy_speed: [103, 106]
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
proof: "3-7-19-5394821294747182015-D26U1D8R41U63L42D62L49U41R19U19R17L14D18L18D3N60D35R25D37R25D44L24U17L18U25R42N60R35D45L24R21U18R51U18R31D38R26U18R18U18L45D4U1L32D24U1L12N60R8D18R31U38R31L7R7L7R7L7R7L7R7L7R8L8R8L8R8L1U42R26U42L24U17L58D58R51L7U58L38D18L39R1L211R4L1R8L1R1L1R1L1R1L22D34L92U42R19U19R24D50U47R38D31U7D7U7D7U7D7U7D7U7D7U1R50D9"
