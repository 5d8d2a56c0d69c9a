format: 3
name: Old Trophy
author: The Mazewright authors
notes: Won under arcade rules. Each dot slows you, and a turn counts only while you hold it.
maze: |
  ~~~~~~#####################~~~~~~
  ~~~~~~#...................#~~~~~~
  ~~~~~~#.########.########.#~~~~~~
  #######.########.########.#######
  #o.............................o#
  #.#####.#####.#####.#####.#####.#
  #.#####.#####.#####.#####.#####.#
  T.#####.###           ###.#####.T
  #.#####.### ####-#### ###.#####.#
  #.#####.### #HHHHHHH# ###.#####.#
  #....##.... #HHHHHHH# ....##....#
  ####.##.### ######### ###.##.####
  ~~~#.##.###     F     ###.##.#~~~
  ~~~#....#####.#####.#####....#~~~
  ~~~####.#####.#####.#####.####~~~
  ~~~~~~#.#####.#####.#####.#~~~~~~
  ~~~~~~#....##.......##....#~~~~~~
  ~~~~~~####.#####.#####.####~~~~~~
  ~~~~~~~~~#.#####.#####.#~~~~~~~~~
  ~~~~~~~~~#.............#~~~~~~~~~
  ~~~~~~~~~####.#####.####~~~~~~~~~
  ~~~~~~~~~~~~#.#####.#~~~~~~~~~~~~
  ~~~~~~~~~~~~#...P...#~~~~~~~~~~~~
  ~~~~~~~~~~~~#.#####.#~~~~~~~~~~~~
  ~~~~~~~######.#####.######~~~~~~~
  ~~~~~~~#......#####......#~~~~~~~
  ~~~~~~~#.####.#####.####.#~~~~~~~
  ~~~~####.####.#####.####.####~~~~
  ~~~~#.......................#~~~~
  ~~~~#.##########.##########.#~~~~
  ~~~~#.##########.##########.#~~~~
  ~~~~#o.....................o#~~~~
  ~~~~#########################~~~~
rules:
  preset: arcade
table:
  - round: 1
    player_speed: 100
    player_fright_speed: 108
    ghost_speed: 94
    ghost_fright_speed: 60
    ghost_tunnel_speed: 50
    elroy_speed: [99, 104]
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
    fright_seconds: 2.75
colors:
  wall: "#f0d088"
  wall_fill: "#2f8488"
scenery: reef
props:
  - {at: [10, 6], kind: shell}
  - {at: [22, 6], kind: shell}
  - {at: [4, 7], kind: chest}
  - {at: [28, 7], kind: chest}
  - {at: [10, 14], kind: coral}
  - {at: [22, 14], kind: coral}
  - {at: [16, 26], kind: kelp}
  - {at: [8, 29], kind: chest}
  - {at: [23, 29], kind: chest}
proof: "1-11-1-3330385264462767669-L19U20L20U20L20R15D4U1L17U19D9U8L4R2D4U67L42D41R18D18R17U15R24D9R9D24R18D18L12R29D64L20D19R79U20L53U15R31D18L3N60L42R1L80D19U15R15U10N60D8R27N60U31D8L31D16L15D15R115L33U17L4R27L8R8L91D16R55L8R21U17L4R20U36L38U17R16U17R18U27R10U10R26U42R42D41L18D18L18D18N60L18D11U8R15U35L16R8L14D10L10D23L17D16R23L2R7L2R8U18R16U74L63U20L5R16L15R65D19R36D4U1L74D18R10L59D16L23U36L36D16L17D4U8D8U8D8U8D8U8D8U1R10L7R13L7R7L1R1L1R1L7R7L1R1L1R1L1R1L13D4U8D8U8D8U8D8U1R16D4U21R127L1D16L49D16L4R1D4U1L23U57R63D16R16D16R10D29L10D4U1L49U29R10U11"
