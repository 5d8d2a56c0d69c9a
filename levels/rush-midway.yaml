format: 3
name: Midway Rush
author: The Mazewright authors
notes: Three minutes on the pier. Swim past the booths to wake a train of sleepers, then take an energizer and turn round.
scenery: fair
first_round: 3
player_facing: right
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
  #P..................................#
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
  ~~~#o......o   .......   o......o#~~~
  ~~~###############################~~~
ghosts:
  - personality: wanderer
    start: [3, 13]
    facing: up
    color: "#b6f24a"
    wakes_within: 2
    chase: player
    scatter: "if seconds < 5 then player else [18, 5]"
  - personality: wanderer
    start: [5, 13]
    facing: up
    color: "#b6f24a"
    wakes_within: 2
    chase: player
    scatter: "if seconds < 5 then player else [18, 5]"
  - personality: wanderer
    start: [7, 13]
    facing: up
    color: "#b6f24a"
    wakes_within: 2
    chase: player
    scatter: "if seconds < 5 then player else [18, 5]"
  - personality: wanderer
    start: [9, 13]
    facing: up
    color: "#b6f24a"
    wakes_within: 2
    chase: player
    scatter: "if seconds < 5 then player else [18, 5]"
  - personality: wanderer
    start: [14, 13]
    facing: up
    color: "#b6f24a"
    wakes_within: 2
    chase: player
    scatter: "if seconds < 5 then player else [18, 5]"
  - personality: wanderer
    start: [16, 13]
    facing: up
    color: "#b6f24a"
    wakes_within: 2
    chase: player
    scatter: "if seconds < 5 then player else [18, 5]"
  - personality: wanderer
    start: [18, 13]
    facing: up
    color: "#b6f24a"
    wakes_within: 2
    chase: player
    scatter: "if seconds < 5 then player else [18, 5]"
  - personality: wanderer
    start: [20, 13]
    facing: up
    color: "#b6f24a"
    wakes_within: 2
    chase: player
    scatter: "if seconds < 5 then player else [18, 5]"
  - personality: wanderer
    start: [22, 13]
    facing: up
    color: "#b6f24a"
    wakes_within: 2
    chase: player
    scatter: "if seconds < 5 then player else [18, 5]"
  - personality: wanderer
    start: [27, 13]
    facing: up
    color: "#b6f24a"
    wakes_within: 2
    chase: player
    scatter: "if seconds < 5 then player else [18, 5]"
  - personality: wanderer
    start: [29, 13]
    facing: up
    color: "#b6f24a"
    wakes_within: 2
    chase: player
    scatter: "if seconds < 5 then player else [18, 5]"
  - personality: wanderer
    start: [31, 13]
    facing: up
    color: "#b6f24a"
    wakes_within: 2
    chase: player
    scatter: "if seconds < 5 then player else [18, 5]"
  - personality: wanderer
    start: [33, 13]
    facing: up
    color: "#b6f24a"
    wakes_within: 2
    chase: player
    scatter: "if seconds < 5 then player else [18, 5]"
rules: {goal: score, goal_points: 80000, ghost_points: 50, combo: true, frightened: flee, steering: shortest_path, waves_repeat: true}
table:
  - round: 1
    player_speed: 92
    player_fright_speed: 100
    ghost_speed: 66
    ghost_fright_speed: 36
    elroy_speed: [69, 72]
    fright_flashes: 5
    fruit_points: 500
    waves: [8, 8]
    fright_seconds: 8
    elroy_dots: [0, 0]
    time_limit_seconds: 180
  # The campaign's later laps.
  - round: 4
    player_speed: 98
    player_fright_speed: 106
    ghost_speed: 75
    ghost_fright_speed: 39
    elroy_speed: [78, 81]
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
signs:
  - {at: [18, 15], text: "Wake them, then eat them"}
proof: "3-3-7-12760416178179421206-R39U39L18R14D23N10D6N10D7N10R23N10R51N10R19N10R19N10R20N10R19N10R25U24N10U13L4N10L16N10L9N10L7D36L29R1D29N10D7L23D29L37U29L24U55N10D14L23N10U10N10U13D20N10L37U4N10U32R10L7D75R62D30L43U30R43U62R24N10L1U24R12N10R11N10R25D11N20D13N20R4N10R12N10D24R36N20R25U18N10D53L61D30R43U30L43U37L93N10R1U4N10U11N10D12L50N10L12U5N20D40R125D30L37U29L24U36L17N10L6U36L36D74R62D30L43U30L18U36R61U24R16U5N20U19R23N30R25D24L4N10R20N20D11N10D13L81R33U24R42N20D24R23U36R4N40R32D36L29R26D37L61D30R43U30L107D30R37U29R24D29R43U30L133D29L43U30L18U36R36U4N20U32L36D36R106U24R42D5N10D12N20D7R23U36R36D36L61U24L17N30L6N10L6N10L13N50D24L49N10L19N20R20U24R16U11N50U3N10U2N10U2N30U6R29L7R7L7R7L7R26D24L23D23N10R2N20R27L39N50R116D37L151U36L10N100R7U24R29L26D24R23L8R27U24L42D65L47D32R42U30L62U37R36U36L36D36R106U24R23U23N100L35N10L1N20L13D23L17D10U7R43N100R13N30R32D23R23U36R36D36L106U24L42D17N100D45R24D29R37U29R24D29R43U30L43U37R23U29N30D26L24U23L17R14D24L36R8L14U18D1U7L42D24R4L1D5U1D1U1D1U1D1U1D1U1D1U1D7U1D1U1D1U1D1U1D1U1D1U1D8U1D1U1D8U1D15L5R8L1R8L1R8L1R1L1R8D4U1R5L1R8L1R14N100R103U74L37D36L68N100L70N30U37L36D74R17D30R43U30L37R59D29R37U29R24U36R29N30R32D37L61D30R43U30L43U62L18U23L49D4N30D19L17D23R10N100R32U18D14L24R20U24R42D24N30D38L88U61R17U24N30R16N100L13D24L17D23L55R142U23L17U10N100D7L2N30U24L49D23R23D23R106D37L215U74R37D36R23U23R42D24R36N130R32U36R21"
