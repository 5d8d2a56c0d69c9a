format: 3
name: Spiderweb
author: The Mazewright authors
notes: These ghosts are pathfinders. They take the shortest way to you, and stop scattering near the end.
maze: |
  ~~~~~~~~########T########~~~~~~~~
  ~~~~~~~~#...............#~~~~~~~~
  ~~~~~~~~#.######.######.#~~~~~~~~
  ~~~######.######.######.######~~~
  ~~~#o.....##.........##.....o#~~~
  ~~~#.####.##.#######.##.####.#~~~
  ~~~#.####.##.#######.##.####.#~~~
  ~~~#.##...................##.#~~~
  ####.##.####.#######.####.##.####
  #.......####.#######.####.......#
  #.#####.##             ##.#####.#
  #.#####.## ##### ##### ##.#####.#
  #.##...... ##### ##### ......##.#
  #.##.##.## ##       ## ##.##.##.#
  #.##.##.## ## ##-## ## ##.##.##.#
  #.##.##.## ## #HHH# ## ##.##.##.#
  T....##.##    #HHH#    ##.##....T
  #.##.##.## ## #HHH# ## ##.##.##.#
  #.##.##.## ## ##### ## ##.##.##.#
  #.##.##.## ##   F   ## ##.##.##.#
  #.##...... ##### ##### ......##.#
  #.#####.## ##### ##### ##.#####.#
  #.#####.##             ##.#####.#
  #.......####.#######.####.......#
  ####.##.####.#######.####.##.####
  ~~~#.##.........P.........##.#~~~
  ~~~#.####.##.#######.##.####.#~~~
  ~~~#.####.##.#######.##.####.#~~~
  ~~~#o.....##.........##.....o#~~~
  ~~~######.######.######.######~~~
  ~~~~~~~~#.######.######.#~~~~~~~~
  ~~~~~~~~#...............#~~~~~~~~
  ~~~~~~~~########T########~~~~~~~~
ghosts:
  - {personality: hunter, start: [16, 13]}
  - {personality: ambusher, start: [16, 15]}
  - {personality: flanker, start: [15, 17]}
  - {personality: wanderer, start: [17, 17]}
rules:
  preset: pathfinder
table:
  - round: 1
    player_speed: 94
    player_fright_speed: 102
    ghost_speed: 92
    ghost_fright_speed: 59
    ghost_tunnel_speed: 49
    elroy_speed: [97, 102]
    fright_seconds: 4
    fright_flashes: 5
  # The campaign's second lap.
  - round: 13
    player_speed: 105
    player_fright_speed: 113
    ghost_speed: 100
    ghost_fright_speed: 64
    ghost_tunnel_speed: 53
    elroy_speed: [105, 110]
    fright_seconds: 2.5
colors:
  wall: "#8be36a"
  wall_fill: "#12290f"
  dot: "#f1f5ff"
  door: "#e58bff"
  background: "#040903"
scenery: neon
props:
  - {at: [10, 3], kind: bolt}
  - {at: [21, 3], kind: bolt}
  - {at: [8, 9], kind: bolt}
  - {at: [23, 9], kind: bolt}
  - {at: [12, 20], kind: star}
  - {at: [19, 20], kind: star}
proof: "1-8-1-7752777834356587608-L24D19R24D19R45U18R31U30L16U17R17U23R17D42L11R7U88L39U11L11U18R31L26U16L30N60L12U17R11N60L51U36L11U10L16D32R30U16R17U17L11U10L16U11N60U56L36D44R19D24R19D18L38U45R18U24R39U11R11U18R52U18L24U59R25U39L24U19D15R39U11R18D4U1D1U1D1U1D1U1D1U1D1U1D1U1D1U1R19U24R19U45L18U31L32D19L18D18R11D11R18U11D8R19D38U8R4L1D25L19U58D1R4L22U4D56R18U86L31D19L52U38R24U25D7U1R4L1R1L1R8L8U19R45U38R11U18D1R5L1U5D1R39U45R18U45R18U31D26L16D42N60L17D23N60D7N60D12L36D11L48R15D19L24D39L45D18L31D32L19D11U1D1U1D1U1D14U1D22L4R1D5U1L25R1D4U49L38D18R18D52L38U24L19U18L18U18L24U19L31D12L31R8L15D52U1L19D4U1L5R1U5D8U8D8U49L38U11L120D31R5L1D87R31D19R24D39L45D31"
