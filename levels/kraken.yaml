format: 3
name: Kraken
author: The Mazewright authors
notes: It has the pearl. Work the switch, time the gates and keep out of the beams until every dot is gone. Take the pearl last, for then it wakes.
scenery: vault
first_round: 12
maze: |
  ~~~~~~~~~~~~~~~###########~~~~~~~~~~~~~~~
  ~~~~~~~~~~~~~~~#    a    #~~~~~~~~~~~~~~~
  ~~~~~~~~~~~~#### ####### ####~~~~~~~~~~~~
  ###########~#    #######    #~###########
  #o........#~# ############# #~#........o#
  #.#######.#~# ############# #~#.#######.#
  #.#######.#~# ############# #~#.#######.#
  #.#######.#~#C#############C#~#.#######.#
  #.#####...#~#.......F.......#~#...#####.#
  #.#####.###~#.###### ######.#~###.#####.#
  #.#####.#~~~#.######x######.#~~~#.#####.#
  #.#####.#~~~#.###### ######.#~~~#.#####.#
  #.#####.#####.             .#####.#####.#
  #.#####.....X.#############.B.....#####.#
  #.###########.#############.###########.#
  #X###########.#############.###########B#
  #...................P...................#
  #####Y###C###.###.## ##.###.###C###Y#####
  ~~~~#.###.#~#.###.##A##.###.#~#.###.#~~~~
  ~####.###.#~#.###.## ##.###.#~#.###.####~
  ~#....###.#~#.###.## ##.###.#~#.###....#~
  ~#.######.#~#.###.## ##.###.#~#.######.#~
  ~#.######.#~#.###.## ##.###.#~#.######.#~
  ~#.######.#~#.###.## ##.###.#~#.######.#~
  ~#.######.#~#.###.##E##.###.#~#.######.#~
  ~#.######.#~#.###.#####.###.#~#.######.#~
  ~#........#~#.###.#~~~#.###.#~#........#~
  ~##########~#o....#~~~#....o#~##########~
  ~~~~~~~~~~~~#######~~~#######~~~~~~~~~~~~
ghosts:
  - personality: hunter
    name: Kraken
    start: [16, 1]
    color: "#ff5470"
    speed: 112
    chase: "if signal(A) then player else [20, 3]"
    scatter: "if signal(A) then player else [20, 3]"
  - personality: ambusher
    name: Left Eye
    start: [13, 12]
    patrol: [[13, 16], [27, 16], [27, 12], [13, 12]]
    sight: 7
    chase: if signal(A) or seconds_unseen < 3 then player else patrol
  - personality: flanker
    name: Right Eye
    start: [13, 8]
    patrol: [[27, 8], [27, 12], [13, 12], [13, 8]]
    sight: 7
    chase: if signal(A) or seconds_unseen < 3 then player else patrol
  - personality: wanderer
    name: Grasp
    start: [13, 27]
    patrol: [[13, 16], [17, 16], [17, 27], [13, 27]]
    sight: 7
    chase: if signal(A) or seconds_unseen < 3 then player else patrol
  - personality: wanderer
    name: Coil
    start: [27, 27]
    patrol: [[27, 16], [23, 16], [23, 27], [27, 27]]
    sight: 7
    chase: if signal(A) or seconds_unseen < 3 then player else patrol
rules: {goal: dots_then_exit, light: 7, pulse: {C: 3}, steering: shortest_path}
table:
  - round: 1
    player_speed: 94
    player_fright_speed: 102
    ghost_speed: 76
    ghost_fright_speed: 55
    elroy_speed: [79, 82]
    fright_flashes: 5
    fruit_points: 3000
    waves: [6, 20, 5, 20, 5]
    fright_seconds: 5
    elroy_dots: [0, 0]
  # The campaign's later laps.
  - round: 13
    player_speed: 100
    player_fright_speed: 108
    ghost_speed: 85
    ghost_fright_speed: 58
    elroy_speed: [88, 91]
colors:
  wall: "#b57bff"
  wall_fill: "#22103c"
  dot: "#ffe9a8"
  door: "#5fe0c0"
  background: "#05030a"
props:
  - {at: [20, 5], kind: chest}
  - {at: [16, 10], kind: torch}
  - {at: [24, 10], kind: torch}
  - {at: [4, 10], kind: barrel}
  - {at: [36, 10], kind: barrel}
  - {at: [5, 23], kind: chest}
  - {at: [35, 23], kind: chest}
proof: "3-12-1-604509397720885849-L18D72L25U55N60U12R23N60R63N60U49L48R1L1R1L1R1L1R1L1R1L1R1L1R1L1R1L1R1L1R1L1R1L1R1L1R1D5U1D20L18R8L1R1L1R1L1R1L1R56D4R38U31L12U24R53D73L73U22N60U19D13L17N60L25U23L17R7L1R1L1R7L1R1L1R1L1R1L1R1L1R1L1R1L1R1L1R1L1R1L1R1L1R8L14R1L1R1L15R8L29D52L79U79R48D22L11D29R35D61N60U26D20U33L50D25L19D38R45U38D8U22D1U185R4L1R1L1R1L1R1L15R1L8R1L7R1L8R1L15R1L8R1L1U4D1U1D1U76R11L8R49D24L12D31R39D18R65D46U8D35R25U32N60U48N60D7L5R1L1R1L19D17U1D26U1D8U45L5R20L1R20L1R14D29U1D35R19L1R28L1R1L8R8U38L18U24L53U86L18U11L11R1L42D11L18D28U4D1U1D1U1D1U1D1U1D1U1D1U1D1U1D1U1D1U1D1U1D1U1D1U1D1U1D1U1D1U1D1U1D1U1D1U1D1U1D1U1D1U1D1U1D1U1D11U4D1U1D1U1D1U1D1U1D1U1D1U1D1U1D1U1D1U1D1U1D1U1D1U1D31U4D1U1D1U1D10U22R18U11R52D11R18D86L45D52"
