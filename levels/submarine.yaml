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
rules: {goal: dots_then_exit, light: 4}
table:
  - round: 1
    player_speed: 90
    player_fright_speed: 98
    ghost_speed: 64
    ghost_fright_speed: 55
    elroy_speed: [67, 70]
    fright_flashes: 5
    fruit_points: 2000
    waves: [6, 20, 5, 20, 5]
    fright_seconds: 7
  # The campaign's later laps.
  - round: 11
    player_speed: 96
    player_fright_speed: 104
    ghost_speed: 73
    ghost_fright_speed: 58
    elroy_speed: [76, 79]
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
proof: "3-10-33-3190536261636614669-U18R19U19R37D37L37D37R37U77L4N60R1D18R23U18R36L1R21U31L46D31L10D77R30U36R11N60R26U37L5R1D18R23U18R30L1R1L1R1L1R1L1R1L8R1L1R1L1R1L1R1L1R1L1R1L1R1L1R1L1R1L7R1L1R1L14D40R47D18R19U39L17U17L4R1D77L17N60L26U30D8L23U11D27L36U37L31U36R37N60L33D18L23N60D18L36U11D27L17U10D7R18U17R39U19R19L8R8L8R15U19R12U34R18U12R19"
