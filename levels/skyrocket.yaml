format: 3
name: Skyrocket
author: The Mazewright authors
notes: The fuse is lit. When the clock runs out you lose a life, so waste no step, and let frightened ghosts go.
first_round: 5
maze: |
  ~~~~~~~~~~~~#######~~~~~~~~~~~~
  ~~~~~~~~~~~~#.....#~~~~~~~~~~~~
  ~~~~~~~~~~~~#.###.#~~~~~~~~~~~~
  ~~~~~~~~~####.###.####~~~~~~~~~
  ~~~~~~~~~#....###....#~~~~~~~~~
  ~~~~~~~~~#.#########.#~~~~~~~~~
  ~~~~~~~~~#.#########.#~~~~~~~~~
  ~~~~~~####.#########.####~~~~~~
  ~~~~~~#.................#~~~~~~
  ~~~~~~#.####### #######.#~~~~~~
  ~~~~~~#.####### #######.#~~~~~~
  ~~~~~~#.####       ####.#~~~~~~
  ~~~~~~#.#### ##-## ####.#~~~~~~
  ~~~~~~#.     #HHH#     .#~~~~~~
  ~~~~~~#.#### ##### ####.#~~~~~~
  ~~~~~~#.####   F   ####.#~~~~~~
  ~~~~~~#.#### ##### ####.#~~~~~~
  ~~~~~~#.#### ##### ####.#~~~~~~
  ~~~~~~#.................#~~~~~~
  ~~~####.#### ##### ####.####~~~
  ~~~#....#### ##### ####....#~~~
  ~~~#.####### ##### #######.#~~~
  ####.####### ##### #######.####
  #............  P  ............#
  #.############# #############.#
  #.############# #############.#
  #.###......         ......###.#
  #.###.####.#########.####.###.#
  #.###.#~~#.#########.#~~#.###.#
  #.###.#~~#...........#~~#.###.#
  #o....#~~#############~~#....o#
  #######~~~~~~~~~~~~~~~~~#######
rules: {steering: shortest_path}
table:
  - round: 1
    player_speed: 88
    player_fright_speed: 96
    ghost_speed: 82
    ghost_fright_speed: 51
    elroy_speed: [85, 90]
    fright_seconds: 4.75
    fright_flashes: 5
    waves: [5, 20, 4, 20, 4]
    time_limit_seconds: 40
  # The campaign's later laps.
  - round: 6
    player_speed: 94
    player_fright_speed: 102
    ghost_speed: 93
    ghost_fright_speed: 58
    elroy_speed: [96, 98]
    fright_seconds: 2.75
colors:
  wall: "#ff9a3d"
  wall_fill: "#38190a"
  dot: "#d8f3ff"
  door: "#6fd6ff"
  background: "#05061a"
scenery: neon
props:
  - {at: [15, 4], kind: star}
  - {at: [10, 10], kind: bolt}
  - {at: [20, 10], kind: bolt}
  - {at: [9, 20], kind: star}
  - {at: [21, 20], kind: star}
proof: "2-5-7-9045339667996365621-L99D48R24U24R30D18R65U17R31D25R24U44L71U31L71D10L18D18L5R8L8R8L8R8L22D49R26U27R143D27R27U49L19U19L19U84L20U26L20U19L26D20L19D26L20D70R106L23U48L19U19R55D41U1L33U12L20U19L26"
