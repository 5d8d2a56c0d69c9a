format: 3
name: Midway Rush
author: The Mazewright authors
notes: Three minutes on the pier. Swim past the booths to wake a train of sleepers, then take an energizer and turn round.
scenery: fair
first_round: 3
maze: |
  ~~~~~~~~~~~~~~~~~~#~~~~~~~~~~~~~~~~~~
  ~~~~##~~~~~~~~~~#####~~~~~~~~~~##~~~~
  ~~~~#~~~~~~~~###########~~~~~~~~#~~~~
  ~~~###~~~~~~~#....o....#~~~~~~~###~~~
  #########~~~~#.#######.#~~~~#########
  #...o...#~~~~#.#HHHHH#.#~~~~#...o...#
  #.#####.#~####.###-###.####~#.#####.#
  #.#####.#~#....       ....#~#.#####.#
  #.#####.#~#.###### ######.#~#.#####.#
  #.#####.#~#o######F######o#~#.#####.#
  #.#####.###.###### ######.###.#####.#
  #...................................#
  #.#=#=#=#=# ##=#=#=#=#=## #=#=#=#=#.#
  #.# # # # # ## # # # # ## # # # # #.#
  #o######### ############# #########o#
  #.######### ############# #########.#
  #.######### ############# #########.#
  #.................o.................#
  ####.######.###.#####.###.######.####
  ~~~#.######.###.#####.###.######.#~~~
  ~~~#.######.###.#####.###.######.#~~~
  ~~~#.######.###.#####.###.######.#~~~
  ~~~#o......o   ...P...   o......o#~~~
  ~~~###############################~~~
ghosts:
  - personality: wanderer
    start: [3, 13]
    facing: up
    color: "#b6f24a"
    wakes_within: 2
    chase: player
    scatter: "[18, 5]"
  - personality: wanderer
    start: [5, 13]
    facing: up
    color: "#b6f24a"
    wakes_within: 2
    chase: player
    scatter: "[18, 5]"
  - personality: wanderer
    start: [7, 13]
    facing: up
    color: "#b6f24a"
    wakes_within: 2
    chase: player
    scatter: "[18, 5]"
  - personality: wanderer
    start: [9, 13]
    facing: up
    color: "#b6f24a"
    wakes_within: 2
    chase: player
    scatter: "[18, 5]"
  - personality: wanderer
    start: [14, 13]
    facing: up
    color: "#b6f24a"
    wakes_within: 2
    chase: player
    scatter: "[18, 5]"
  - personality: wanderer
    start: [16, 13]
    facing: up
    color: "#b6f24a"
    wakes_within: 2
    chase: player
    scatter: "[18, 5]"
  - personality: wanderer
    start: [18, 13]
    facing: up
    color: "#b6f24a"
    wakes_within: 2
    chase: player
    scatter: "[18, 5]"
  - personality: wanderer
    start: [20, 13]
    facing: up
    color: "#b6f24a"
    wakes_within: 2
    chase: player
    scatter: "[18, 5]"
  - personality: wanderer
    start: [22, 13]
    facing: up
    color: "#b6f24a"
    wakes_within: 2
    chase: player
    scatter: "[18, 5]"
  - personality: wanderer
    start: [27, 13]
    facing: up
    color: "#b6f24a"
    wakes_within: 2
    chase: player
    scatter: "[18, 5]"
  - personality: wanderer
    start: [29, 13]
    facing: up
    color: "#b6f24a"
    wakes_within: 2
    chase: player
    scatter: "[18, 5]"
  - personality: wanderer
    start: [31, 13]
    facing: up
    color: "#b6f24a"
    wakes_within: 2
    chase: player
    scatter: "[18, 5]"
  - personality: wanderer
    start: [33, 13]
    facing: up
    color: "#b6f24a"
    wakes_within: 2
    chase: player
    scatter: "[18, 5]"
rules: {goal: score, goal_points: 40000, ghost_points: 50, combo: true, frightened: flee, steering: shortest_path, waves_repeat: true}
table:
  - round: 1
    player_speed: 92
    player_fright_speed: 100
    ghost_speed: 58
    ghost_fright_speed: 36
    elroy_speed: [61, 64]
    fright_flashes: 5
    fruit_points: 500
    waves: [8, 8]
    fright_seconds: 7
    elroy_dots: [0, 0]
    time_limit_seconds: 180
  # The campaign's later laps.
  - round: 4
    player_speed: 98
    player_fright_speed: 106
    ghost_speed: 67
    ghost_fright_speed: 39
    elroy_speed: [70, 73]
colors:
  wall: "#ff7eb6"
  wall_fill: "#3a1030"
  dot: "#fff2c2"
  door: "#ffd24a"
  background: "#0d040c"
props:
  - {at: [4, 8], kind: tent}
  - {at: [32, 8], kind: tent}
  - {at: [14, 9], kind: balloon}
  - {at: [22, 9], kind: balloon}
  - {at: [18, 1], kind: flag}
  - {at: [7, 20], kind: tent}
  - {at: [29, 20], kind: tent}
  - {at: [18, 20], kind: balloon}
proof: "3-3-1-12163896792530385088-L18U32L25D32L42U30R43U51N10U5N10U6R37L14U24R48D24L29N10R1D10N20D13N10R36N10R19N10R51N10U24N10U13N10L17N10L19D36L29R1U23L17U10D7L30R1D16N10D7L4N10L45R1L1R1L1R1L1R1L1R1L1R1L1R1L1R1L1R1L1R1L1R1L1R1L1R1L1R1L1R1L1R1L1R1L1R1L1R1L1R1L1R1L1R1L1R1L1R1L1R1L1R1L1R1L1R1N10L1R1L1R1L1R1L1R1L1R1N10L20U23N10U6N20U7L36D74R11L7U37R132N10R19N20R6N10R7N10R19N20R19N10R13D36L17D29L43U30R37L123U61R17U5N10U6N10U2N10U5N30U6N10R10N10R6N10R13L7R7L7R7L1R8L8R14L1R1L1R1L1R1L1R1L1R1L1R7D24R16D62L30R7L1D30L11R8U33L18R1L27R1D30R62N10R13N10R6N10R7N10R19U30L43D24U20L152U36R106U24L23U4N20U6N10U9N10U4R33N10R3N10R6N10R6N30D4N10D1N10D2N10D17L17R33D24L42U5N30U1N10U2N20U3N30U7N20U6L42D11N10U7R49N30R7N80R32D23R23U36R36D36L61U24L42D5U1L5R1D17U13L43D24L49N30L6N80R1L7U37R36D36R23D23N10D45L42U30R197U36L61U24L17U15N30U2N80U6L23N10L6R1L1R1L1R1L1R1L1R1L1R1L1R1L1R1L1R7L7R20L1R1L1R7D24R16D24L87U23R16U24R4N10R19N80R2N10R4N30L26D24L17D23L61U37R36D36R23U23R16N120U11N10D7R11L27D29U1R42U11D7R69U36R36D74L18D29L43U30R37L97D30R37U29L126U30D26R17D30R43U30L62U75R37D36R112U18N40U6N80L10N10L7U23L49D23R23D16U13L43D24R10L71D37R16D30R43U30R24D29R37U29L30R52D29R43U30L37R52U43N90U4N40U28L37D36R29L52U23L42D11U7L43D11N90D2N40D11L61U37R36D36R68U23R36N130L8U23L49D23R23D23R68U36R36D36L29R26D37L17D29L43U30L62D30R37U29R24U49N130U12L37R33D5U1L43D24L42D37L67U31D27R16D30R43U30R88U36R16N130L13D37R61U37L106N130L71U36L36D74R88D29R37U29R24D29R43U30L43U62L18U4N130U19L49D23R23D23N130L42U24R68N130R19D23R23U36R36D36L61D37L87D29L43U15"
