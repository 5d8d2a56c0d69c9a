format: 3
name: Watering Can
author: The Mazewright authors
notes: Three keys open the spout. The herons keep to their rounds until a beam finds you, so let them pass and slip by behind.
scenery: hedge
first_round: 2
player_facing: right
maze: |
  ~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~
  ~~~~~~~~~~~###############~~~~~~~~~~~~~
  ~~~~~~~~~~~#      a      #~~~~~~~######
  ~~~~~~~~~~~# ########### #~~~~~~~~#####
  ~~~~~~~~~~~# #~~~~~~~~~# #~~~~~~~~#####
  ~~~~~~~~~~~# #~~~~~~~~~# #~~~~~~~~~~#E#
  ~~~~~~~~#### ########### ####~~~~~~~# #
  ~~~~~~~~#..................o#~~~~~~~#C#
  ~########.#####.##### #####.#~~~~~### #
  ~#       .#####.##### #####.#~~~~~#   #
  ~# ######.#####.##### #####.#~~~~~# ###
  ~# #~~~~#.#####.##### #####.#~~~~~# #~~
  ~# #~~~~#.........F.........#~~~~~#B#~~
  ~# #~~~~#.##### #####.#####.#~~#### #~~
  ~#b#~~~~#.##### #####.#####.#~~#    #~~
  ~# #~~~~#.##### #####.#####.#~~# ####~~
  ~# #~~~~#.##### #####.#####.#~~# #~~~~~
  ~# #~~~~#...................#~~#A#~~~~~
  ~# #~~~~#.#####.##### #####.#### #~~~~~
  ~# ######.#####.##### #####.     #~~~~~
  ~#       .#####.##### #####.######~~~~~
  ~########.#####.##### #####.#~~~~~~~~~~
  ~~~~~~~~#P..............c...#~~~~~~~~~~
  ~~~~~~~~#####################~~~~~~~~~~
ghosts:
  - personality: hunter
    name: Heron
    start: [24, 7]
    facing: left
    patrol: [[12, 7], [12, 2], [24, 2], [24, 7]]
    sight: 7
    chase: if seconds_unseen < 3 then player else patrol
  - personality: ambusher
    name: Egret
    start: [9, 9]
    facing: down
    patrol: [[9, 20], [2, 20], [2, 9], [9, 9]]
    sight: 7
    chase: if seconds_unseen < 3 then player else patrol
  - personality: flanker
    name: Crane
    start: [27, 17]
    facing: down
    patrol: [[27, 22], [15, 22], [15, 17], [27, 17]]
    sight: 7
    chase: if seconds_unseen < 3 then player else patrol
  - personality: wanderer
    name: Stork
    start: [21, 12]
    facing: left
    patrol: [[15, 12], [15, 17], [21, 17], [21, 12]]
    sight: 7
    chase: if seconds_unseen < 3 then player else patrol
rules: {goal: exit, steering: shortest_path}
table:
  - round: 1
    player_speed: 84
    player_fright_speed: 92
    ghost_speed: 66
    ghost_fright_speed: 48
    elroy_speed: [69, 72]
    fright_flashes: 5
    fruit_points: 300
    waves: [6, 20, 5, 20, 5]
    fright_seconds: 6
    elroy_dots: [0, 0]
  # The campaign's later laps.
  - round: 3
    player_speed: 90
    player_fright_speed: 98
    ghost_speed: 75
    ghost_fright_speed: 51
    elroy_speed: [78, 81]
colors:
  wall: "#a8d96a"
  wall_fill: "#1c3012"
  dot: "#fff0d0"
  door: "#ff9f5a"
  background: "#060b04"
props:
  - {at: [12, 9], kind: tree}
  - {at: [18, 9], kind: flower}
  - {at: [24, 9], kind: tree}
  - {at: [12, 14], kind: flower}
  - {at: [18, 14], kind: fountain}
  - {at: [24, 14], kind: flower}
  - {at: [12, 19], kind: tree}
  - {at: [18, 19], kind: flower}
  - {at: [24, 19], kind: tree}
signs:
  - {at: [32, 22], text: "Stay out of the beams"}
proof: "3-2-1-15159678792310544697-U12L51U82R50U13R21U35R20L9R31L16R62D36R20D32L39D25N60D7R39D11N60D21L32N60R8L15U32N60U35R4L22R43L24U35L42D112R89U21R35U35R20U35R12U28"
