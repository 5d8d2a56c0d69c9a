format: 3
name: Beehive
author: The Mazewright authors
notes: Six ghosts and two doors. Every cell has a way round, so never stop moving.
maze: |
  ~~~~~~~~~#####################~~~~~~~~~
  ~~~~~~~~~#...................#~~~~~~~~~
  ~~~~~~~~~#.#####.#####.#####.#~~~~~~~~~
  ~~~~~~~~~#.#####.#####.#####.#~~~~~~~~~
  ~~~~~~####.#####.#####.#####.####~~~~~~
  ~~~~~~#o......##...o...##......o#~~~~~~
  ~~~~~~#.#####.#####.#####.#####.#~~~~~~
  ~~~~~~#.#####.#####.#####.#####.#~~~~~~
  ~~~####.#####.#####.#####.#####.####~~~
  ~~~#....##.........F.........##....#~~~
  ~~~#.#####.##### ##### #####.#####.#~~~
  ~~~#.#####.##### ##### #####.#####.#~~~
  ####.#####.##### ##### #####.#####.####
  #............             ............#
  #.#####.##### #####-##### #####.#####.#
  T.#####.##### #HHHHHHHHH# #####.#####.T
  #.#####.##### #####-##### #####.#####.#
  #............             ............#
  ####.#####.##### ##### #####.#####.####
  ~~~#.#####.##### ##### #####.#####.#~~~
  ~~~#.#####.##### ##### #####.#####.#~~~
  ~~~#....##.........P.........##....#~~~
  ~~~####.#####.#####.#####.#####.####~~~
  ~~~~~~#.#####.#####.#####.#####.#~~~~~~
  ~~~~~~#.#####.#####.#####.#####.#~~~~~~
  ~~~~~~#o......##...o...##......o#~~~~~~
  ~~~~~~####.#####.#####.#####.####~~~~~~
  ~~~~~~~~~#.#####.#####.#####.#~~~~~~~~~
  ~~~~~~~~~#.#####.#####.#####.#~~~~~~~~~
  ~~~~~~~~~#...................#~~~~~~~~~
  ~~~~~~~~~#####################~~~~~~~~~
ghosts:
  - {personality: hunter, start: [19, 13]}
  - {personality: ambusher, start: [19, 15]}
  - {personality: flanker, start: [17, 15]}
  - {personality: wanderer, start: [21, 15]}
  - {personality: ambusher, start: [15, 15], color: "#8be36a"}
  - {personality: wanderer, start: [23, 15], color: "#f0e6dc"}
table:
  - round: 1
    player_speed: 90
    player_fright_speed: 98
    ghost_speed: 84
    ghost_fright_speed: 54
    ghost_tunnel_speed: 45
    elroy_speed: [89, 94]
    fright_seconds: 5.5
    fright_flashes: 5
  # The campaign's second lap.
  - round: 13
    player_speed: 105
    player_fright_speed: 113
    ghost_speed: 100
    ghost_fright_speed: 64
    ghost_tunnel_speed: 53
    elroy_speed: [105, 110]
    fright_seconds: 3
colors:
  wall: "#f0cf5a"
  wall_fill: "#9a7d24"
scenery: hedge
props:
  - {at: [15, 7], kind: tree}
  - {at: [23, 7], kind: tree}
  - {at: [7, 11], kind: flower}
  - {at: [31, 11], kind: flower}
  - {at: [7, 19], kind: flower}
  - {at: [31, 19], kind: flower}
  - {at: [13, 27], kind: flower}
  - {at: [19, 27], kind: flower}
  - {at: [25, 27], kind: flower}
proof: "1-6-1-5726364979221591511-L40D25L19D26R83U26L19U24R57U24L37N60L79D23R11L7R14D23L38U24L18U17N60U6R18U23L18U23R18U23N60R37D24R37U24R18U17N60U6R37D24L18D23L18D4N60U1L18U23L18U23N60L37D18U14R89L8R16L9R37D26R19L14U23L31N60R27D24R18N60D23R18D23R5N60R13D23L57D24L19D25R19D26L126U26L19U26L19U26L19U26R105U25R62U26R19U26L126D26L19R36D26L5R1L3R24D26L62D26L41R1L1U11L19D12L19D26L19D26L37U24L50N60L7U24L18U23R18L1R1L1R1L1R1L1R1L1R1L27N60L7U23R18U23L25R1U19D15U1D1U1D1L5R1U5D1U1D1U1D1U1D1U22R41D25R19D26R62L15R15D26R19D19U15R41D11R19D12R62D26R19D12U8R41D25L19D26R5L1R1L1R43U1R28L1R8U26R19U19D1U8R19U5D1L5R1U26L83D26L62D26L19D26R41U25D1U1D1U1R19U26L62U26L19U26R105U4D1L5R1U5D1L5R1U5D1L5R1U5D1L5R1U5D1L41U25R41D25R33"
