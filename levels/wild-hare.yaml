format: 1
name: Wild Hare
author: The Mazewright authors
notes: No house here, so the ghosts are out from the start. They are skittish, and flee when frightened.
maze: |
  ~~~######~~~~~~~~~######~~~
  ~~~#....#~~~~~~~~~#....#~~~
  ~~~#.##.#~~~~~~~~~#.##.#~~~
  ~~~#.##.####~~~####.##.#~~~
  ~~~#o##....#~~~#....##o#~~~
  ~~~#.#####.#~~~#.#####.#~~~
  ~~~#.#####.#~~~#.#####.#~~~
  ~~~#....##.#~~~#.##....#~~~
  ~~~#.##.##.#~~~#.##.##.#~~~
  ~~~#.##.##.#~~~#.##.##.#~~~
  ~~~#.##....#~~~#....##.#~~~
  ~~~#.#####.#~~~#.#####.#~~~
  ~~~#.#####.#####.#####.#~~~
  ~~~#...................#~~~
  ~~~#.#####.#####.#####.#~~~
  ####.#####.#####.#####.####
  #.......##.  F  .##.......#
  #.#####.##.#####.##.#####.#
  #.#####.##.#####.##.#####.#
  #.#####.##.#####.##.#####.#
  #....##.............##....#
  #.##.##.###########.##.##.#
  #.##.##.###########.##.##.#
  T.##.......#####.......##.T
  #.#####.##.#####.##.#####.#
  #.#####.##.#####.##.#####.#
  #o......##...P...##......o#
  ####.########.########.####
  ~~~#.########.########.#~~~
  ~~~#...................#~~~
  ~~~######.#######.######~~~
  ~~~~~~~~#.#######.#~~~~~~~~
  ~~~~~~~~#.........#~~~~~~~~
  ~~~~~~~~###########~~~~~~~~
ghosts:
  - {personality: hunter, start: [19, 1]}
  - {personality: ambusher, start: [7, 1]}
  - {personality: flanker, start: [19, 10]}
  - {personality: wanderer, start: [7, 10]}
rules:
  preset: skittish
table:
  - round: 1
    player_speed: 88
    player_fright_speed: 96
    ghost_speed: 80
    ghost_fright_speed: 51
    ghost_tunnel_speed: 42
    elroy_speed: [85, 90]
    fright_seconds: 6.5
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
colors:
  wall: "#ff6fae"
  wall_fill: "#33102a"
  dot: "#fff3c9"
  door: "#7ff0e0"
  background: "#0d040b"
