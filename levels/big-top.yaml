format: 3
name: Big Top
author: The Mazewright authors
notes: Each has an act. Red plods after you without rest, pink leaps far ahead, blue guards the middle, and orange clowns about until few dots are left.
first_round: 8
maze: |
  ~~~~~~~~~~~~~~~#########~~~~~~~~~~~~~~~
  ~~~~~~~~~~~~~~~#.......#~~~~~~~~~~~~~~~
  ~~~~~~~~~~~~~~~#.#####.#~~~~~~~~~~~~~~~
  ~~~~~~~~~~######.#####.######~~~~~~~~~~
  ~~~~~~~~~~#......     ......#~~~~~~~~~~
  ~~~~~~~~~~#.####### #######.#~~~~~~~~~~
  ~~~~~######.####### #######.######~~~~~
  ~~~~~#......####       ####......#~~~~~
  ~~~~~#.####.#### ##-## ####.####.#~~~~~
  ######.####.     #HHH#     .####.######
  #......####.#### ##### ####.####......#
  #.#########.####       ####.#########.#
  #.#########.#### ##### ####.#########.#
  #.#########.#### ##### ####.#########.#
  #..................F..................#
  ####.#### ######### ######### ####.####
  ~~~#.#### ######### ######### ####.#~~~
  ~~~#.#### ######### ######### ####.#~~~
  ~~~#.#### ######### ######### ####.#~~~
  ~~~#.#### ######### ######### ####.#~~~
  ~~~#...............P...............#~~~
  ~~~#.#### #####.#######.##### ####.#~~~
  ~~~#.#### #####.#~~~~~#.##### ####.#~~~
  ~~~#.#### #####.#~~~~~#.##### ####.#~~~
  ~~~#.#### #####.#~~~~~#.##### ####.#~~~
  ~~~#.#### #####.#~~~~~#.##### ####.#~~~
  ~~~#o...........#~~~~~#...........o#~~~
  ~~~##############~~~~~##############~~~
ghosts:
  - {personality: hunter, name: Strongman, scatter: player, speed: 85}
  - {personality: ambusher, name: Acrobat, chase: player + 8 * facing, speed: 115}
  - personality: flanker
    name: Ringmaster
    chase: if distance(player, [19, 14]) < 9 then player else [19, 14]
    scatter: "[19, 14]"
  - personality: wanderer
    name: Clown
    chase: if dots_left > 70 then random else player
    scatter: random
rules: {steering: shortest_path}
table:
  - round: 1
    player_speed: 92
    player_fright_speed: 100
    ghost_speed: 86
    ghost_fright_speed: 53
    elroy_speed: [89, 94]
    fright_seconds: 4.75
    fright_flashes: 5
    waves: [5, 20, 4, 20, 4]
  # The campaign's later laps.
  - round: 9
    player_speed: 98
    player_fright_speed: 106
    ghost_speed: 97
    ghost_fright_speed: 60
    elroy_speed: [100, 102]
    fright_seconds: 2.75
scenery: fair
props:
  - {at: [9, 11], kind: balloon}
  - {at: [29, 11], kind: balloon}
  - {at: [7, 17], kind: tent}
  - {at: [14, 17], kind: tent}
  - {at: [24, 17], kind: tent}
  - {at: [31, 17], kind: tent}
  - {at: [12, 23], kind: flag}
  - {at: [26, 23], kind: flag}
signs:
  - {at: [19, 0], text: "Roll up, roll up!"}
proof: "2-8-29-18255214840086701580-L101U5D43R68U36R48D37R68U36L68D36R4N60R64U10D7L5R1U50D8U29D29L33U39L4R57U25L32U18L32U11D1U8D15U15L32U18D15U15L39D18R18D18R18D11R32U4D36L157D47U1R33U4D8U43R11U67R108D68R11D39L171U39L18U11D8R19D39R4L1D5U1R5L1D40R11L8U5D1R5L1U82L18U25R32U18R25"
