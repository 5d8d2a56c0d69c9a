format: 3
name: The Wreck
author: The Mazewright authors
notes: The key in the foresail opens the keel. The key in the keel opens the masthead, but drops the hatches and calls the whole crew. Plan your way out first.
scenery: vault
first_round: 9
player_facing: right
maze: |
  ~~~~~~~~~~~~~~~~~~~#######~~~~~~~~~~~~~
  ~~~~~~~~~~~~~~~~~~~#E###~~~~~~~~~~~~~~~
  ~~~~~~~~~~~~~~~~~~~# #~~~~~~~~~~~~~~~~~
  ~~~~~~~~~~~~~~~#####A#####~~~~~~~~~~~~~
  ~~~~~~~~~~~~~~~#         #~~~~~~~~~~~~~
  ~~~~~~~~~~~~~~~# ####### #~~~#########~
  ~~~~~~~~~~~~~### ####### ###~#      b#~
  ##~~~~~~~~~~~#   #######   ### ##### #~
  #~~~~~~~~~~~~# ###########     ##### #~
  ##########~~~# ########### ### ##### #~
  #P.......#~~~#             ###       #~
  #.######.#~~~#######W############ ####~
  #.######.#~~~~~~~~~# ############ #~~~~
  #.######.########### ############ #####
  #.....................................#
  ####.########W######W######.#########.#
  ~~~#.########.######.######.#########.#
  ~~~#.########.######.######.#########.#
  ~~~#................F.................#
  ~~~#####.###########.#########.###.####
  ~~~~~~~#.###########.#########.###.#~~~
  ~~~~~~~#.###########W#########.###.#~~~
  ~~~~~~~#o..........................#~~~
  ~~~~~~~#######B###########B#########~~~
  ~~~~~~~~~~~~~# ########### #~~~~~~~~~~~
  ~~~~~~~~~~~~~#      a      #~~~~~~~~~~~
  ~~~~~~~~~~~~~###############~~~~~~~~~~~
ghosts:
  - personality: hunter
    name: Captain
    start: [20, 14]
    facing: left
    patrol: [[13, 14], [13, 18], [20, 18], [20, 14]]
    sight: 7
    chase: if signal(A) or seconds_unseen < 3 then player else patrol
  - personality: ambusher
    name: Bosun
    start: [27, 14]
    facing: right
    patrol: [[37, 14], [37, 18], [27, 18], [27, 14]]
    sight: 7
    chase: if signal(A) or seconds_unseen < 3 then player else patrol
  - personality: flanker
    name: Purser
    start: [30, 22]
    facing: left
    patrol: [[8, 22], [8, 18], [30, 18], [30, 22]]
    sight: 7
    chase: if signal(A) or seconds_unseen < 3 then player else patrol
  - personality: wanderer
    name: Lookout
    start: [26, 10]
    facing: left
    patrol: [[14, 10], [16, 4], [24, 4], [26, 10]]
    sight: 7
    chase: if signal(A) or seconds_unseen < 3 then player else patrol
rules: {goal: exit, steering: shortest_path}
table:
  - round: 1
    player_speed: 90
    player_fright_speed: 98
    ghost_speed: 73
    ghost_fright_speed: 55
    elroy_speed: [76, 79]
    fright_flashes: 5
    fruit_points: 2000
    waves: [6, 20, 5, 20, 5]
    fright_seconds: 4
    elroy_dots: [0, 0]
  # The campaign's later laps.
  - round: 10
    player_speed: 96
    player_fright_speed: 104
    ghost_speed: 82
    ghost_fright_speed: 58
    elroy_speed: [85, 88]
colors:
  wall: "#c9985a"
  wall_fill: "#2e1e0c"
  dot: "#ffe9a8"
  door: "#6fe0d0"
  background: "#080604"
props:
  - {at: [4, 12], kind: torch}
  - {at: [10, 16], kind: barrel}
  - {at: [16, 16], kind: barrel}
  - {at: [23, 16], kind: torch}
  - {at: [32, 16], kind: barrel}
  - {at: [14, 20], kind: chest}
  - {at: [25, 20], kind: chest}
  - {at: [20, 7], kind: torch}
signs:
  - {at: [6, 25], text: "The last key rings the bell"}
proof: "3-9-44-11455636108399892877-D25R19D19U15R62D5U1L5R1D5U1L5R1D5U1L34U4D1U1D1U1D1U1D1L26D19U15R62D5U1L5R1D5U1L5R1D26L3R49U54R32L1R9U11R26U12R41D25L19D26R26D26L48D25L26D19L83U19L41U23R77N60R45U24R37U24L19U11L26U5L12U19L26U19"
