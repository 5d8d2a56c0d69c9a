format: 1
name: Spiderweb
author: The Mazewright authors
notes: These ghosts are pathfinders. They take the shortest way to you, and stop scattering near the end.
maze: |
  ~~~~~~~~########T########~~~~~~~~
  ~~~~~~~~#...............#~~~~~~~~
  ~~~~~~~~#.######.######.#~~~~~~~~
  ~~~######.######.######.######~~~
  ~~~#o.....##.........##.....o#~~~
  ~~~#.####.##.#######.##.####.#~~~
  ~~~#.####.##.#######.##.####.#~~~
  ~~~#.##...................##.#~~~
  ####.##.####.#######.####.##.####
  #.......####.#######.####.......#
  #.#####.##             ##.#####.#
  #.#####.## ##### ##### ##.#####.#
  #.##...... ##### ##### ......##.#
  #.##.##.## ##       ## ##.##.##.#
  #.##.##.## ## ##-## ## ##.##.##.#
  #.##.##.## ## #HHH# ## ##.##.##.#
  T....##.##    #HHH#    ##.##....T
  #.##.##.## ## #HHH# ## ##.##.##.#
  #.##.##.## ## ##### ## ##.##.##.#
  #.##.##.## ##   F   ## ##.##.##.#
  #.##...... ##### ##### ......##.#
  #.#####.## ##### ##### ##.#####.#
  #.#####.##             ##.#####.#
  #.......####.#######.####.......#
  ####.##.####.#######.####.##.####
  ~~~#.##.........P.........##.#~~~
  ~~~#.####.##.#######.##.####.#~~~
  ~~~#.####.##.#######.##.####.#~~~
  ~~~#o.....##.........##.....o#~~~
  ~~~######.######.######.######~~~
  ~~~~~~~~#.######.######.#~~~~~~~~
  ~~~~~~~~#...............#~~~~~~~~
  ~~~~~~~~########T########~~~~~~~~
ghosts:
  - {personality: hunter, start: [16, 13]}
  - {personality: ambusher, start: [16, 15]}
  - {personality: flanker, start: [15, 17]}
  - {personality: wanderer, start: [17, 17]}
rules:
  preset: pathfinder
table:
  - round: 1
    player_speed: 96
    player_fright_speed: 104
    ghost_speed: 89
    ghost_fright_speed: 57
    ghost_tunnel_speed: 47
    elroy_speed: [94, 99]
    fright_seconds: 5
    fright_flashes: 5
  # The campaign's second lap.
  - round: 13
    player_speed: 105
    player_fright_speed: 113
    ghost_speed: 100
    ghost_fright_speed: 64
    ghost_tunnel_speed: 53
    elroy_speed: [105, 110]
    fright_seconds: 2.5
colors:
  wall: "#8be36a"
  wall_fill: "#12290f"
  dot: "#f1f5ff"
  door: "#e58bff"
  background: "#040903"
