format: 1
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
    ghost_speed: 76
    ghost_fright_speed: 49
    ghost_tunnel_speed: 40
    elroy_speed: [81, 86]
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
