format: 3
name: The Whale
author: The Mazewright authors
notes: Swallowed! Hunt down all five lodgers in the dark. Their beams give them away, and every heartbeat shifts the ribs.
scenery: ice
first_round: 11
player_facing: right
maze: |
  ~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~
  ~~~~~~~###~###~~~~~~~~~~~~~~######~######
  ~~~~~~~#~###~#~~~~~~~~~~~~~~#    #~#   o#
  ~~~~~~~~~~#~~~~~~~~~~~~~~~~~# ## ### ## #
  ~~~~~~~~~~#~~~~~~~~~~~~~~~~~# ##     ## #
  ~~~~~~~~~~#~~~~~~~~~~~~~~~~~# ######### #
  ~~~###################~~~~~~# ######### #
  ~~~#P    .     .    o#~~~~~~#           #
  ~~~# ####.#####.#### #~~~~~~#### ### ####
  #### ####.#####.#### ########### ### #~~~
  #    ####A#####W####.      ##### ### #~~~
  # #######.#####.####.##### ##### ### #~~~
  # #######.#####.####.##### ##### ### #~~~
  #...........F...####.#####.      ### #~~~
  # #######.#####.####.#####.######### #~~~
  # #######W#####A####...A...######### #~~~
  # #######.#####.####.#####.######### #~~~
  # #######.#####.####.#####.#####     #~~~
  # #######............#####.##### #####~~~
  #o   ####.#####.####.#####.      #~~~~~~~
  #### ####.#####.####W##### #######~~~~~~~
  ~~~# ####.#####.####.##### #~~~~~~~~~~~~~
  ~~~#     .     .    .      #~~~~~~~~~~~~~
  ~~~#########################~~~~~~~~~~~~~
ghosts:
  - personality: hunter
    name: Mariner
    start: [20, 10]
    patrol: [[26, 13], [26, 19], [20, 22], [20, 10]]
    sight: 6
    chase: if seconds_unseen < 3 then player else patrol
  - personality: ambusher
    name: Castaway
    start: [15, 22]
    patrol: [[9, 22], [9, 18], [15, 18], [15, 22]]
    sight: 6
    chase: if seconds_unseen < 3 then player else patrol
  - personality: flanker
    name: Diver
    start: [36, 7]
    patrol: [[32, 13], [26, 13], [26, 19], [36, 17], [36, 7]]
    sight: 6
    chase: if seconds_unseen < 3 then player else patrol
  - personality: wanderer
    name: Stowaway
    start: [34, 7]
    patrol: [[29, 7], [29, 2], [39, 7], [34, 7]]
    sight: 6
    chase: if seconds_unseen < 3 then player else patrol
  - personality: hunter
    name: Pilot
    start: [4, 22]
    patrol: [[1, 13], [9, 13], [9, 22], [4, 22]]
    sight: 6
    chase: if seconds_unseen < 3 then player else patrol
rules: {goal: ghosts, light: 5, pulse: {A: 3}, steering: shortest_path}
table:
  - round: 1
    player_speed: 92
    player_fright_speed: 100
    ghost_speed: 88
    ghost_fright_speed: 55
    elroy_speed: [91, 94]
    fright_flashes: 5
    fruit_points: 3000
    waves: [6, 20, 5, 20, 5]
    fright_seconds: 3.5
    elroy_dots: [0, 0]
  # The campaign's later laps.
  - round: 12
    player_speed: 98
    player_fright_speed: 106
    ghost_speed: 97
    ghost_fright_speed: 58
    elroy_speed: [100, 103]
colors:
  wall: "#7fb2d9"
  wall_fill: "#14283a"
  dot: "#fff2e0"
  door: "#ff8a9a"
  background: "#03060b"
props:
  - {at: [5, 10], kind: crystal}
  - {at: [12, 10], kind: crystal}
  - {at: [5, 17], kind: crystal}
  - {at: [31, 15], kind: crystal}
proof: "3-11-17-9913094030715685523-D18L18D18U15R19U18R108L97N60D16L18D29U7D1U1D1U1D1U1R51D60L32U18L18R14D16R30U30N60D1R36D4N60U33L18R14U39R32D18R32L22R29D18R32L29D40R39U11R25U46D8U1D1U1D1U1D1U1D1U1D1U1D1U8D1U22R18U32L17R14D30L30N60L13D37L36D36U57L39U18D7U7L100D16L18D55R16D17R30U24R68U10D7L30U32L19R15D33R32U53R39D18R39U39R46U32L17D10L24U10L18D29R17D37L36U17L18R1L22U18L23"
