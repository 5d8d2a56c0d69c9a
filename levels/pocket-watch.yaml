format: 3
name: Pocket Watch
author: The Mazewright authors
notes: Little room, and little time. These three keep simple rules, and scatter again like clockwork.
maze: |
  ~~~~~~#########~~~~~~
  ~~~~~~#...o...#~~~~~~
  ~~~~~~#.#####.#~~~~~~
  ~~~~~~#.#####.#~~~~~~
  ~~~####.#####.####~~~
  ~~~#.............#~~~
  ~~~#.#####.#####.#~~~
  ####.#####.#####.####
  #....##.......##....#
  #.#####.#####.#####.#
  #.#####.#####.#####.#
  #.####         ####.#
  #.#### ###-### ####.#
  #...   #HHHHH#   ...#
  #.#### ####### ####.#
  #.####    F    ####.#
  #.#####.#####.#####.#
  #.#####.#####.#####.#
  #.........P.........#
  ####.#####.#####.####
  ~~~#.#####.#####.#~~~
  ~~~#o...........o#~~~
  ~~~###############~~~
ghosts:
  - {personality: hunter, start: [10, 11]}
  - {personality: ambusher, start: [9, 13]}
  - {personality: flanker, start: [11, 13]}
rules:
  preset: simple
table:
  - round: 1
    player_speed: 84
    player_fright_speed: 92
    ghost_speed: 80
    ghost_fright_speed: 51
    ghost_tunnel_speed: 42
    elroy_speed: [85, 90]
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
colors:
  wall: "#e8c95a"
  wall_fill: "#2b2309"
  dot: "#fff6dc"
  door: "#8fd3ff"
  background: "#0a0803"
scenery: neon
props:
  - {at: [10, 3], kind: bolt}
  - {at: [4, 9], kind: star}
  - {at: [15, 9], kind: star}
  - {at: [4, 15], kind: star}
  - {at: [16, 15], kind: star}
proof: "1-3-1-1463573119393020576-L42D23R42U21R21U21R7N60U14R27N60R7U35L21U21L69R1U27R42D26N60D2L21D21L21D20L7D28R56U14R35U21D50L37R9D23L42U20R21U21L21R22U28L5N60L2U21L20U14N60D8L21D20L7R1U7D1L7R1L1R1U7D1L7D7U1R7L1D29R8D23L46R1L1U38R38U15R8L1D31R8D7U1R7L1D22R46U15D8L46U23L7U16L38U38R23U23R7"
