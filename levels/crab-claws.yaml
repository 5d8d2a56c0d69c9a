format: 3
name: Crab Claws
author: The Mazewright authors
notes: Eat all six crabs. They scuttle off nearly as fast as you swim, so lure them into a claw before you take its energizer.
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
  - {personality: wanderer, name: Sidle, start: [9, 5]}
  - {personality: wanderer, name: Scuttle, start: [29, 5]}
rules: {goal: ghosts, frightened: flee}
table:
  - round: 1
    player_speed: 88
    player_fright_speed: 96
    ghost_speed: 68
    ghost_fright_speed: 66
    elroy_speed: [71, 74]
    fright_flashes: 5
    fruit_points: 700
    waves: [3, 30, 4]
    fright_seconds: 5
    elroy_dots: [0, 0]
  # The campaign's later laps.
  - round: 6
    player_speed: 94
    player_fright_speed: 102
    ghost_speed: 77
    ghost_fright_speed: 69
    elroy_speed: [80, 83]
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
proof: "3-5-1-15638941306917767752-L33U42R4L1D4U1R4L1D4U1R70U33R34U12R49L9R16U42L17D11L16N60L16D37L132D17R31D11R33L30U33R5L1D4U1R4L1D4U1R4L1D4U1R77L1D5U1R4L1D4U1R33D5U8D23R40U34R8L18R22U42L19D11L34D27R12L8D11L143U42L33U12L20D37R51D11R131D18L32D10L12R9U33R34U12R56U42D35L11D30L38N120U18L98D5U1L5R8L1D5U1L5R1L28U18D16U9L55U42D35R10D31R71U18R51N60R14D17R45D11U9R26U12D8U30R12U42D35L51U24R17N60L14D38L133U33D1U9L33U12L20R15D10R31D58L12D30R25D4"
