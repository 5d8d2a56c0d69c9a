format: 3
name: Submarine
author: The Mazewright authors
notes: The lights are out. Each airlock shuts behind you as it opens ahead, so no crew can follow, but another waits inside. Clear the boat, then up the periscope.
scenery: neon
first_round: 10
player_facing: up
maze: |
  ~~~~~~~~~~~~~~~~~~~~######~~~~~~~~~~~~~~~~~
  ~~~~~~~~~~~~~~~~~~~~#   E#~~~~~~~~~~~~~~~~~
  ~~~~~~~~~~~~~~~~~#### #####~~~~~~~~~~~~~~~~
  ~~~~~~~~~~~~~~~~~#o.......#~~~~~~~~~~~~~~~~
  ~~~~~~~~~~~~~~~~~#.######.#~~~~~~~~~~~~~~~~
  ~~~~~~~~~~~~~~~~~#.######.#~~~~~~~~~~~~~~~~
  ~~~~~~~~~~~~~~~~~#.######.#~~~~~~~~~~~~~~~~
  ~~~~~#########~###.######.###~##########~~~
  ~~~~~#o......#~#.....F......#~#........#~~~
  ~~~~~#.#####.#~#.##########.#~#.######.#~~~
  ~~####.#####.###.##########.###.######.####
  #~#....#####.WwA.##########.XxB.######....#
  #~#.##.#####.###.##########.###.######.##.#
  #~#.##.#####.###.##########.###.######.##.#
  ###P##.......###............###........##o#
  #~#.##.#####.###.####.#####.###.######.##.#
  #~#.##.#####.###.####.#####.###.######.##.#
  #~#....#####.WwA.####.#####.XxB.######....#
  ~~####.#####.###.####.#####.###.######.####
  ~~~~~#.#####.#~#.####.#####.#~#.######.#~~~
  ~~~~~#.......#~#...........o#~#........#~~~
  ~~~~~#########~##############~##########~~~
ghosts:
  - {personality: wanderer, name: Stoker, start: [12, 20]}
  - {personality: hunter, name: Skipper, start: [21, 14]}
  - {personality: ambusher, name: Sonar, start: [25, 5]}
  - {personality: hunter, name: Gunner, start: [38, 14]}
  - {personality: flanker, name: Cook, start: [31, 20]}
rules: {goal: dots_then_exit, light: 6}
table:
  - round: 1
    player_speed: 90
    player_fright_speed: 98
    ghost_speed: 72
    ghost_fright_speed: 55
    elroy_speed: [75, 78]
    fright_flashes: 5
    fruit_points: 2000
    waves: [6, 20, 5, 20, 5]
    fright_seconds: 5
  # The campaign's later laps.
  - round: 11
    player_speed: 96
    player_fright_speed: 104
    ghost_speed: 81
    ghost_fright_speed: 58
    elroy_speed: [84, 87]
colors:
  wall: "#ffd83a"
  wall_fill: "#332a08"
  dot: "#d8f6ff"
  door: "#ff6f61"
  background: "#020609"
props:
  - {at: [9, 11], kind: bolt}
  - {at: [9, 17], kind: bolt}
  - {at: [21, 11], kind: star}
  - {at: [21, 5], kind: star}
  - {at: [34, 11], kind: bolt}
  - {at: [34, 17], kind: bolt}
proof: "3-10-1-940626910531990172-U18R19U19R37D64N60U1R24U18R10N60R59U37L51R37U34L11R8D5U1D1U1D1U1D1U1D8U8L12R1L37R40D24N60D7L4R1L1R1L1R1L1R1U31L4N60L39D30L10D57L5R1L1R1L1R1L1R1L1R1L1R1L1R1L1R1L1R1L1R1L1R1L1R1L1R1L1R1L1R1L1R1L1R1L1R1L1R1L1R1L1R1D19R33U34D30R41U56R5N60R19U18R43D36L11N60L20N60L13D36R44U19R19U19D14L17U17D1U1D1U1D1U1D1U1D1U20R18D4U1D1U1D1U1D1U1D1U1D1U1D1U1D1U1L5R1L1R1L14D17L43D17N60U34L23U18L39R16L1R1L1R1L1R1L1R1L1R1L1R1L1R1L1R8L1R8L1U5D1R5L1U5D1R5L1U34L47D32L12D19L26D19L12R1L30U11D51R40U4D1L12R1L1R8L37U18L19U5D1R5L1U12D8R14L10U41R18U19R41D18R19L8R15D19R55L15R8L1R8L8R1L1R1L1R1L1R1L8R8L16R1D19U1D23R40U18R26U26D8U8D29U22R48L1R1U18R19D12U8L19U19L19R8L1R1L1R1L1R1L1R1L1R1L1R1L1R1L1R1L1R1L1R8L1R1D5U1D1U1D58R12L8D5U22L48D4U1R5L1D5U1R5L1D19L26U5D1U1D1U1D1R5L1R1L1D5U1R5L1D5U1R5L1D19L41U40L33U40R11U34R18U12R19"
