format: 1
name: Switchyard
author: The Mazewright authors
notes: Two lines run through the yard. Draw the ghosts into one, and come back by the other.
maze: |
  ##########~~~##########~~~##########
  #........#####........#####........#
  #o###.##.#####.######.#####.##.###o#
  #.###.##.#####.######.#####.##.###.#
  #.....##.......######.......##.....#
  #####.#####.##.######.##.#####.#####
  #####.#####.##.######.##.#####.#####
  TTTTT       ##........##       TTTTT
  #####.##.####### ## #######.##.#####
  ~####.##.####### ## #######.##.####~
  ~#....##.####          ####.##....#~
  ~#.#####.#### ###--### ####.#####.#~
  ~#.#####.#### #HHHHHH# ####.#####.#~
  ~#.......     #HHHHHH#     .......#~
  ~#.#####.#### #HHHHHH# ####.#####.#~
  ~#.#####.#### ######## ####.#####.#~
  ~#....##.####    FF    ####.##....#~
  ~####.##.#### ######## ####.##.####~
  #####.##.#### ######## ####.##.#####
  TTTTT       .....PP.....       TTTTT
  #####.#####.####.##.####.#####.#####
  #####.#####.####.##.####.#####.#####
  #.....##.........##.........##.....#
  #.###.##.#####.######.#####.##.###.#
  #o###.##.#####.######.#####.##.###o#
  #........#####........#####........#
  ##########~~~##########~~~##########
table:
  - round: 1
    player_speed: 82
    player_fright_speed: 90
    ghost_speed: 73
    ghost_fright_speed: 47
    ghost_tunnel_speed: 39
    elroy_speed: [78, 83]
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
    fright_seconds: 3.75
colors:
  wall: "#ffa23e"
  wall_fill: "#2e1a08"
  dot: "#e6f1ff"
  door: "#7fd8ff"
  background: "#0b0705"
