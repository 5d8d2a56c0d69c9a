format: 3
name: Lantern Court
author: The Mazewright authors
notes: Every path here has a way out. Learn the loops, and keep the low tunnel in mind.
maze: |
  ~~~######################~~~
  ~~~#....................#~~~
  ~~~#.###.##########.###.#~~~
  ####.###.##########.###.####
  #....###....####....###....#
  #o##.######.####.######.##o#
  #.##.######.####.######.##.#
  #.##....................##.#
  #.####.##### ## #####.####.#
  #.####.##### ## #####.####.#
  #......##          ##......#
  ###.##.## ###--### ##.##.###
  ~~#.##.## #HHHHHH# ##.##.#~~
  ~~#.##.   #HHHHHH#   .##.#~~
  ~~#.##### #HHHHHH# #####.#~~
  ~~#.##### ######## #####.#~~
  ~~#....##    FF    ##....#~~
  ~~#.##.##### ## #####.##.#~~
  ###.##.##### ## #####.##.###
  TTT.##.......##.......##.TTT
  ###.#####.########.#####.###
  ###.#####.########.#####.###
  #............PP............#
  #.#####.###.####.###.#####.#
  #.#####.###.####.###.#####.#
  #o#####.....####.....#####o#
  #....##.###.####.###.##....#
  ####.##.###.####.###.##.####
  ~~~#.##.###.####.###.##.#~~~
  ~~~#....................#~~~
  ~~~######################~~~
table:
  - round: 1
    player_speed: 80
    player_fright_speed: 88
    ghost_speed: 70
    ghost_fright_speed: 45
    ghost_tunnel_speed: 37
    elroy_speed: [75, 80]
    fright_seconds: 8
    fright_flashes: 5
  # The campaign's second lap.
  - round: 13
    player_speed: 105
    player_fright_speed: 113
    ghost_speed: 100
    ghost_fright_speed: 64
    ghost_tunnel_speed: 53
    elroy_speed: [105, 110]
    fright_seconds: 4
scenery: hedge
props:
  - {at: [13, 2], kind: fountain}
  - {at: [6, 4], kind: tree}
  - {at: [21, 4], kind: tree}
  - {at: [7, 15], kind: flower}
  - {at: [19, 15], kind: flower}
  - {at: [4, 24], kind: fountain}
  - {at: [23, 24], kind: fountain}
  - {at: [13, 28], kind: tree}
proof: "1-1-1-9608827708184831667-R16D21R29D29R21U22R20U27L56U20L19R38U19R19U41L19U19R11U42L84R8L1R1L1R1L1R1L1R1L1R1L1R8L1R38D20U17L30R25D21L22D20R37D45L22R9L9D20L22D12U9L21D20L22D20R21L1D52R61L17U53R28D13U9R28U94R12U38D30L20N60R1D41L20D4N60U1R19D40L27D20L19N60L7D27L63U27R20L16U19L26U20L51U6D9U9D9U73R12L9D68R53U70R20U22R36U22L21U21R116D21R21L17D20L14D4U1D1U1D1U1D1U1D1U1D1U1D1U1D1U1D1U1D1U1D1U1D1U1D1U1D1U1D1U1D1U1D1U1D1U1D9U9D1U1D1U1D1U1D1U1L133U21L21D41R19N60R14D20R19D19R62U27N60D1R20U19R33U12N60D8L11D85R12N60L8U19R49D21L14D28R19D19R19U48R11U20L19U19L19U41R19U11N60U8R106D20R19D71U1R53U70L13U45R20U22R20"
