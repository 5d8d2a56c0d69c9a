format: 1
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
colors:
  wall: "#2fd6c3"
  wall_fill: "#08292e"
  dot: "#ffe9b8"
  door: "#ffc46b"
  background: "#040a0f"
