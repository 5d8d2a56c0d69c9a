format: 3
name: Kraken
author: The Mazewright authors
notes: It has the pearl. Work the switch, time the gates and keep out of the beams until every dot is gone. Take the pearl last, for it opens the cage.
scenery: vault
first_round: 12
maze: |
  ~~~~~~~~~~~~~~~###########~~~~~~~~~~~~~~~
  ~####~~~~~~~~~~#    a    #~~~~~~~~~~####~
  ~#~~~~~~~~~~#### ####### ####~~~~~~~~~~#~
  ###########~#    #######    #~###########
  #o........#~# ############# #~#........o#
  #.#######.#~# ###### ###### #~#.#######.#
  #.#######.#~# ######A###### #~#.#######.#
  #.#######.#~#C######=######Y#~#.#######.#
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
    start: [20, 5]
    color: "#ff5470"
    speed: 114
    chase: player
    scatter: player
  - personality: flanker
    name: Eye
    start: [13, 8]
    facing: right
    patrol: [[27, 8], [27, 12], [13, 12], [13, 8]]
    sight: 6
    chase: if seconds_unseen < 3 then player else patrol
  - personality: wanderer
    name: Grasp
    start: [13, 27]
    facing: up
    patrol: [[13, 16], [17, 16], [17, 27], [13, 27]]
    sight: 6
    chase: if seconds_unseen < 3 then player else patrol
  - personality: wanderer
    name: Coil
    start: [27, 27]
    facing: up
    patrol: [[27, 16], [23, 16], [23, 27], [27, 27]]
    sight: 6
    chase: if seconds_unseen < 3 then player else patrol
rules: {goal: dots_then_exit, light: 5, pulse: {C: 3}, steering: shortest_path}
table:
  - round: 1
    player_speed: 94
    player_fright_speed: 102
    ghost_speed: 80
    ghost_fright_speed: 55
    elroy_speed: [83, 86]
    fright_flashes: 5
    fruit_points: 3000
    waves: [6, 20, 5, 20, 5]
    fright_seconds: 5
    elroy_dots: [0, 0]
  # The campaign's later laps.
  - round: 13
    player_speed: 100
    player_fright_speed: 108
    ghost_speed: 89
    ghost_fright_speed: 58
    elroy_speed: [92, 95]
colors:
  wall: "#b57bff"
  wall_fill: "#22103c"
  dot: "#ffe9a8"
  door: "#5fe0c0"
  background: "#05030a"
props:
  - {at: [16, 5], kind: chest}
  - {at: [24, 5], kind: chest}
  - {at: [16, 10], kind: torch}
  - {at: [24, 10], kind: torch}
  - {at: [4, 10], kind: barrel}
  - {at: [36, 10], kind: barrel}
  - {at: [5, 23], kind: chest}
  - {at: [35, 23], kind: chest}
proof: "3-12-21-10633440097645676941-L18D72L25U55N60U12L74U73R48D22L11D29R35D5N60D12R61N60R103L49D66R46U38L18U24L32R8L29U31D1U1D1U1D1U1D1L45U24R12L26R60D31R39U31L12U24R53D73L73D66N60L23U67L42N60L19U49R41L38D51L52D24L19D38R45U65R25U32D1R11L1R14L1R8L28U104R19U11R24L21D12L18D4U1D1U1D1U1D1U1R5L1R15U11R52D11R18D86L31R1L1R1L15D52"
