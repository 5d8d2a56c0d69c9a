format: 3
name: Houseboat
author: The Mazewright authors
notes: The ghosts live in the stern. Clear it while they are away, and save the bow for last.
maze: |
  ~~~~~~~##################~~~~~~~~~~~~~~
  ~~~~~~~#................#~~~~~~~~~~~~~~
  ~~~~~~~#.########.#####.#~~~~~~~~~~~~~~
  ########.########.#####.#######~~~~~~~~
  #o.............##............o#~~~~~~~~
  #.############.#####.#####.##.#~~~~~~~~
  #.############.#####.#####.##.#####~~~~
  #...........##.............##.....#~~~~
  ##### #####.##.###########.######.#~~~~
  ~~~~# #####.##.###########.######.#####
  ##### #####..........#####.###........#
  #HHH# #####.########.#####.###.######.#
  #HHH# #####.########.#####.###.######.#
  #HHH-   F  .########.     ..P..######.#
  #HHH# #####.########.#####.###.######.#
  #HHH# #####.########.#####.###.######.#
  ##### #####..........#####.###........#
  ~~~~# #####.##.###########.######.#####
  ##### #####.##.###########.######.#~~~~
  #...........##.............##.....#~~~~
  #.############.#####.#####.##.#####~~~~
  #.############.#####.#####.##.#~~~~~~~~
  #o.............##............o#~~~~~~~~
  ########.########.#####.#######~~~~~~~~
  ~~~~~~~#.########.#####.#~~~~~~~~~~~~~~
  ~~~~~~~#................#~~~~~~~~~~~~~~
  ~~~~~~~##################~~~~~~~~~~~~~~
table:
  - round: 1
    player_speed: 96
    player_fright_speed: 104
    ghost_speed: 93
    ghost_fright_speed: 60
    ghost_tunnel_speed: 49
    elroy_speed: [98, 103]
    fright_seconds: 3.5
    fright_flashes: 5
  # The campaign's second lap.
  - round: 13
    player_speed: 105
    player_fright_speed: 113
    ghost_speed: 100
    ghost_fright_speed: 64
    ghost_tunnel_speed: 53
    elroy_speed: [105, 110]
    fright_seconds: 3.25
scenery: reef
props:
  - {at: [15, 3], kind: shell}
  - {at: [9, 9], kind: anchor}
  - {at: [29, 9], kind: coral}
  - {at: [23, 10], kind: kelp}
  - {at: [34, 13], kind: anchor}
  - {at: [13, 15], kind: kelp}
  - {at: [23, 16], kind: coral}
  - {at: [8, 17], kind: shell}
signs:
  - {at: [16, 12], text: Gone fishing}
proof: "1-9-1-4012883788307529453-L11U57R18D17R22D17L16D16L4R1D17R40U35L43D17L25D57R18U17R22U11D7L23D17L71D17L49R1L7U18R38U38D21U8D1U1D1U14R38U18R38U38L38U18R18U18L52R48D18R18D98L78U18L18D18L65D17U13R23U42N60U30R35L56U17R41U17R53D16R16D16L34U17L37U5D1U1D1R38D18R5L1U5D1R5L1U5D1R5L1U5D8U1R5L1R34U5D1R5L1U5D1R5L1U5D1R5L1U5D1R5L1U5D1R5L1U5D1R5L1U5D1R5L1U18R58D18R25D17R25L1R1L1R1L1R1L41D18L18R7L14R21U18R18U18L25U17L18D65U1L38U12D28L38D18R38D18R18D5U1L5R1D18L98U18L45U17R25U37R38U18R58D18R38D5U41L38U18L18U18L58R1L1R1L1R1L1R7L7D18R5L48D17R25D77L25D17R85U37R5L1D5U1R5L1D5U1R5L1D5U1R5L1D5U1R5L1D5U1R11L1R8L14D38L38D18R58U5D1R5L1U18R18U18L5R1D5U1R5L1D5U1R5L1D5U1R5L1D5U1R5L1R7L7D18L18D18L58U18R38U38L18U58L65U17R85D30"
