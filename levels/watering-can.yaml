format: 3
name: Watering Can
author: The Mazewright authors
notes: Four keys open the spout. The herons keep to their rounds until a beam finds you, so let them pass and slip by behind.
scenery: hedge
first_round: 2
player_facing: down
maze: |
  ~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~
  ~~~~~~~~~~~###############~~~~~~~~~~~~~
  ~~~~~~~~~~~#      a      #~~~~~~~######
  ~~~~~~~~~~~# ########### #~~~~~~~~#####
  ~~~~~~~~~~~# #~~~~~~~~~# #~~~~~~~~#####
  ~~~~~~~~~~~# #~~~~~~~~~# #~~~~~~~~~~#E#
  ~~~~~~~~#### ########### ####~~~~~~~# #
  ~~~~~~~~#..................P#~~~~~~~# #
  ~~#######.#####.##### #####.#~~~~~### #
  ~~#      .#####.##### #####.#~~~~~#   #
  ~~# #####.#####.##### #####.#~~~~~# ###
  ~~# #~~~#.#####.##### #####.#~~~~~# #~~
  ~~# #~~~#.........d.........#~~~~~# #~~
  ~~# #~~~#.##### #####.#####.#~~#### #~~
  ~~#b#~~~#.##### #####.#####.#~~#    #~~
  ~~# #~~~#.##### #####.#####.#~~# ####~~
  ~~# #~~~#.##### #####.#####.#~~# #~~~~~
  ~~# #~~~#.........F.........#~~# #~~~~~
  ~~# #~~~#.#####.##### #####.#### #~~~~~
  ~~# #####.#####.##### #####.ABCD #~~~~~
  ~~#      .#####.##### #####.######~~~~~
  ~~#######.#####.##### #####.#~~~~~~~~~~
  ~~~~~~~~#...c...............#~~~~~~~~~~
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
    patrol: [[9, 20], [3, 20], [3, 9], [9, 9]]
    sight: 5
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
    player_speed: 76
    player_fright_speed: 84
    ghost_speed: 72
    ghost_fright_speed: 45
    elroy_speed: [75, 78]
    fright_flashes: 5
    fruit_points: 300
    waves: [6, 20, 5, 20, 5]
    fright_seconds: 6
    elroy_dots: [0, 0]
  # The campaign's later laps.
  - round: 3
    player_speed: 82
    player_fright_speed: 90
    ghost_speed: 81
    ghost_fright_speed: 48
    elroy_speed: [84, 87]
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
  - {at: [33, 22], text: "Stay out of the beams"}
proof: "3-2-1-13332937182784198146-D119L148U13L48U89R47D22R80L68U39R22U38R98D39L22D81R47D13R39U39R22U38R14U36"
