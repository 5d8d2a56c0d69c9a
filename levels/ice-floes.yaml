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
rules: {goal: survive, pulse: {A: 6}}
table:
  - round: 1
    player_speed: 88
    player_fright_speed: 96
    ghost_speed: 90
    ghost_fright_speed: 55
    elroy_speed: [93, 96]
    fright_flashes: 5
    fruit_points: 1000
    waves: [2]
    fright_seconds: 7
    elroy_dots: [0, 0]
    time_limit_seconds: 45
  # The campaign's later laps.
  - round: 8
    player_speed: 94
    player_fright_speed: 102
    ghost_speed: 99
    ghost_fright_speed: 58
    elroy_speed: [102, 105]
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
proof: "3-7-30-8754817227402390540-U11D44U1D1R41U63L71R28N60L1D5U1L25D17L18D38R85U31R50D38R11N60R27U59L42D62R92U42L24U17L58D18N60U1D8U8D21U21D1L52D30L65R8L8R8L8R8L8R8L8R8L8R8L8R8L8R8L30R30L22R15D41L20D26U21R18U12N60D8R58D45L57U18L12R8D18R58U1N60L29U44R32D27R56U20R33D41R27U18R18U18L45N60D37L32U37R78D18L18D18L58U18L52D4N60D13L32U11"
