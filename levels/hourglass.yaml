format: 1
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
    player_speed: 84
    player_fright_speed: 92
    ghost_speed: 76
    ghost_fright_speed: 49
    ghost_tunnel_speed: 40
    elroy_speed: [81, 86]
    fright_seconds: 7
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
  wall: "#b67cff"
  wall_fill: "#1e1038"
  dot: "#ffe08a"
  door: "#6ff2c5"
  background: "#07050f"
