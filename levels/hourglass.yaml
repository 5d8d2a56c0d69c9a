format: 3
name: Hourglass
author: The Mazewright authors
notes: The waist is where they wait. Drop out of the bottom and you fall in at the top.
maze: |
  #######T#############T#######
  #....##T##.........##T##....#
  #o##.##T##.#######.##T##.##o#
  #.##.##T##.#######.##T##.##.#
  #.##.....................##.#
  #.#####.######.######.#####.#
  #.#####.######.######.#####.#
  #.......###.......###.......#
  ####.##.###.#####.###.##.####
  ~~~#.##.###.#####.###.##.#~~~
  ~~~#........#####........#~~~
  ~~~####.### ##### ###.####~~~
  ~~~~~~#.### ##### ###.#~~~~~~
  ~~~~~~#.##         ##.#~~~~~~
  ~~~~~~#.## ###-### ##.#~~~~~~
  ~~~~~~#.## #HHHHH# ##.#~~~~~~
  ~~~~~~#.   #HHHHH#   .#~~~~~~
  ~~~~~~#.## ####### ##.#~~~~~~
  ~~~~~~#.##    F    ##.#~~~~~~
  ~~~~~~#.### ##### ###.#~~~~~~
  ~~~####.### ##### ###.####~~~
  ~~~#..........P..........#~~~
  ~~~#.#####.#######.#####.#~~~
  ####.#####.#######.#####.####
  #.......##.........##.......#
  #.#####.######.######.#####.#
  #.#####.######.######.#####.#
  #.##.....................##.#
  #.##.##T##.#######.##T##.##.#
  #o##.##T##.#######.##T##.##o#
  #....##T##.........##T##....#
  #######T#############T#######
table:
  - round: 1
    player_speed: 82
    player_fright_speed: 90
    ghost_speed: 74
    ghost_fright_speed: 47
    ghost_tunnel_speed: 39
    elroy_speed: [79, 84]
    fright_seconds: 7.5
    fright_flashes: 5
  # The campaign's second lap.
  - round: 13
    player_speed: 105
    player_fright_speed: 113
    ghost_speed: 100
    ghost_fright_speed: 64
    ghost_tunnel_speed: 53
    elroy_speed: [105, 110]
    fright_seconds: 3.5
colors:
  wall: "#e2c592"
  wall_fill: "#96744a"
scenery: vault
props:
  - {at: [2, 4], kind: chest}
  - {at: [25, 4], kind: chest}
  - {at: [8, 7], kind: chest}
  - {at: [20, 7], kind: chest}
  - {at: [14, 10], kind: torch}
  - {at: [8, 23], kind: barrel}
  - {at: [19, 23], kind: barrel}
  - {at: [2, 26], kind: torch}
  - {at: [25, 26], kind: torch}
proof: "1-2-1-3848774860221608045-L28D20R29D20L52U21L44D44R18U19R19D62R48D18L19N60D19L48U18L19U41R18D19R19D26N60D93L18D12U8R48U18R48U11R19U12N60U29R18U19R20U44L18D19L111N60L8U82L34N60R30D19R19D19R12L8U19L19R108L9R24D21R21U41L15N60L26D18L19D19L55U18R26U19N60R26U19R19U26D22R19D12U8D1U1D1U1D8U1D1U1D1U1D8U1D1U1D1U1D1U1D1L5R8L24D138U1D1U1D1U1D1U1D1U1D1U1D1U1D1U1D1U1D1U1D1U1D1U40L44R16U21L60D21L21U13D32U79D17U9D1U1D1U1D1U1D1U1D1U1D1U1D1U9D17U9D48R51D21R21D21R29U20D17R20U21L21U21L107D43R5L1D82R83L102D21R21D21L5R1U4D1L4R1U4D1L4R1U4D1L4R1U4D1L4R1U4D1L4R1U4D1L4R1U4D1L20D21L21U44R5L1R9L9D4U1R4L1D4U1R36L9R16D21R5L8R1D12U1D1U1D9U1D17U9D24U9D25R20U5D1R36L1D5U1R4L1D4U1R4L1D4U1R51U68L106D90U16R5L1U4D1R4L1U75D1L5R1U1L6R1U4D1L4R1U20L23R19L17R17D114L12"
