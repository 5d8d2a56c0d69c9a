format: 3
name: Portcullis
author: The Mazewright authors
notes: The gates open for ghosts and never for you. A wall at your back may not be one.
maze: |
  #########~~~#########~~~#########
  #.......#~~~#.......#~~~#.......#
  #.#####.#~~~#.#####.#~~~#.#####.#
  #.#####.#####.#####.#####.#####.#
  #o#####...................#####o#
  #.#####.##.#####=#####.##.#####.#
  #.#####.##.#####=#####.##.#####.#
  #.#####.##.#####=#####.##.#####.#
  #.......==.............==.......#
  ####.#####.###########.#####.####
  ~~~#.#####.###########.#####.#~~~
  ~~~#.==...             ...==.#~~~
  ~~~#.##.## #####-##### ##.##.#~~~
  ####.##.## ##HHHHHHH## ##.##.####
  TTTT.##.## ##HHHHHHH## ##.##.TTTT
  ####.##.## ##HHHHHHH## ##.##.####
  ~~~#.##.## ########### ##.##.#~~~
  ~~~#....==      F      ==....#~~~
  ~~~#.#####.###########.#####.#~~~
  ~~~#.#####.###########.#####.#~~~
  ~~~#.#####......P......#####.#~~~
  ####.#####.#####=#####.#####.####
  #.......==.#####=#####.==.......#
  #.#####.##.##.......##.##.#####.#
  #.#####.##.##.#####.##.##.#####.#
  #.#####.##.##.#~~~#.##.##.#####.#
  #o#####.......#~~~#.......#####o#
  #.#####.#######~~~#######.#####.#
  #.#####.#~~~~~~~~~~~~~~~#.#####.#
  #.......#~~~~~~~~~~~~~~~#.......#
  #########~~~~~~~~~~~~~~~#########
table:
  - round: 1
    player_speed: 88
    player_fright_speed: 96
    ghost_speed: 83
    ghost_fright_speed: 53
    ghost_tunnel_speed: 44
    elroy_speed: [88, 93]
    fright_seconds: 6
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
scenery: vault
props:
  - {at: [4, 4], kind: torch}
  - {at: [28, 4], kind: torch}
  - {at: [13, 6], kind: torch}
  - {at: [19, 6], kind: torch}
  - {at: [7, 19], kind: chest}
  - {at: [25, 19], kind: chest}
  - {at: [4, 25], kind: barrel}
  - {at: [28, 25], kind: barrel}
signs:
  - {at: [16, 9], text: No fish past this gate}
proof: "1-5-1-6677363104217634647-L41D40R20U19R40D20R40U20D16L19U55D15U8D8U8D8U8D8U1D1U1D1U1D1U1L41R38D40R20D19R40U46L38D25L37U18L5N60L33D18L18N60U38R11N60L7U18R79U92R20D26R20D84U1D16R11L1R9D48L4R1L38U48R19U33L5R1L16U41L19U19L84U27R27L23R103U20R40D46L38U18N60U7L17D25L77U12N60U13R57L1R1L1R1L1R1L1R1L1R41D5U1D1U1L5R1U19R5L1D48R11L8U26L42U19L41D19R19L1R8L16R16L8R66D5U1D1U1L11R8U4D1U1D1U16R40L1R1D49U1D1L19D40R63U42L19U46R38D18R11L7D25L17D58R18U38R18U12D48R82U5D23L84D41L20R38L1R1U4D1U1D1U8D8U16R11L1R30L1R1D5U1D16R4L1R1L1R23L1R1L1R1L1R1L1R15D12U37R20U55R63D56R20D48L41U45R11"
