format: 3
name: Crab Claws
author: The Mazewright authors
notes: Eat all five crabs. A fright sends them scuttling off, so lure them into a claw before you take its energizer.
scenery: reef
first_round: 5
maze: |
  ######~~~~~~~~~~~~~~~~~~~~~~~~~~~######
  #o   #~~~~~~~~~~~~~~~~~~~~~~~~~~~#   o#
  # ## ######~~~~~~~~~~~~~~~~~###### ## #
  # ##      #~~~~~~~~~~~~~~~~~#      ## #
  # ####### #~~~~##~~~~~##~~~~# ####### #
  # ####### #~~~~##~~~~~##~~~~# ####### #
  # ####### #~~~~~#~~~~~#~~~~~# ####### #
  #         #~~~~~#~~~~~#~~~~~#         #
  ### ##### ################### ##### ###
  ~~# #####.....................##### #~~
  ~~# #####.####.#########.####.##### #~~
  ~~# #####.####.#########.####.##### #~~
  ~~#    ...    .#########.    ...    #~~
  ~~#####.######.#########.######.#####~~
  ~~~~~~#.######.....F.....######.#~~~~~~
  ~~#####.######.#########.######.#####~~
  ~~#~~~#.######.#########.######.#~~~#~~
  ~~#~~~#.....##.#########.##.....#~~~#~~
  ~~~~~######.##.#########.##.######~~~~~
  ~~~###~~~~#.##.#########.##.#~~~~###~~~
  ~~~#~~~~###........P........###~~~~#~~~
  ~~~#~~~##~###################~##~~~#~~~
  ~~~~~~~#~~~~~~~~~~~~~~~~~~~~~~~#~~~~~~~
  ~~~~~~~#~~~~~~~~~~~~~~~~~~~~~~~#~~~~~~~
ghosts:
  - {personality: hunter, name: Nipper, start: [12, 9]}
  - {personality: hunter, name: Pincer, start: [26, 9]}
  - {personality: ambusher, name: Fiddler, start: [16, 9]}
  - {personality: flanker, name: Hermit, start: [22, 9]}
  - {personality: hunter, name: Sidle, start: [19, 9]}
rules: {goal: ghosts, frightened: flee}
table:
  - round: 1
    player_speed: 88
    player_fright_speed: 96
    ghost_speed: 62
    ghost_fright_speed: 60
    elroy_speed: [65, 68]
    fright_flashes: 5
    fruit_points: 700
    waves: [3, 30, 4]
    fright_seconds: 6
    elroy_dots: [0, 0]
  # The campaign's later laps.
  - round: 6
    player_speed: 94
    player_fright_speed: 102
    ghost_speed: 71
    ghost_fright_speed: 63
    elroy_speed: [74, 77]
colors:
  wall: "#ff7a59"
  wall_fill: "#3a140c"
  dot: "#fff2c2"
  door: "#7fe8ff"
  background: "#0c0505"
props:
  - {at: [6, 5], kind: shell}
  - {at: [32, 5], kind: shell}
  - {at: [19, 11], kind: coral}
  - {at: [19, 17], kind: anchor}
  - {at: [11, 14], kind: kelp}
  - {at: [27, 14], kind: kelp}
signs:
  - {at: [19, 1], text: "Let them come close first"}
proof: "3-5-9-3958993811975061368-L33U42R70U33R34U42R33U12R20L15D10L32D37L132U37N60L25R21D31U1L53U42R17D11R18N60R1N60R12D58L12D30R5"
