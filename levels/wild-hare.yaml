format: 3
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
    player_speed: 98
    player_fright_speed: 106
    ghost_speed: 93
    ghost_fright_speed: 60
    ghost_tunnel_speed: 49
    elroy_speed: [98, 103]
    fright_seconds: 5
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
scenery: ice
props:
  - {at: [8, 6], kind: pine}
  - {at: [17, 6], kind: pine}
  - {at: [4, 18], kind: pine}
  - {at: [22, 18], kind: pine}
  - {at: [13, 22], kind: snowman}
  - {at: [2, 23], kind: snowman}
  - {at: [23, 23], kind: snowman}
  - {at: [10, 27], kind: crystal}
proof: "1-10-1-10155377213037860666-L17U19L20D20L19D20R65L1U13D8U15R19U20R19D20R39U60L19U54L18D18L18U36R19U18R18D42N60D30L37D18L36U18L36U30D31U1R12L7D18L19D66R36U42N60U18L18U55R18D18R18D18R36U13D53R20D19R20U19R20D20R19U46D40L20D19U7D7L7R1U20R19U26D7U7D1U1D1U1D1U1D1U1D20L7R1U26D20L20U46L19U7D1R7L1U26D1L6R1U6D1L39D19L40D26L19D20L20U19L20D19L20D20L26R1L7R7L1R1L1R1L1R1L1R1L1R1L1R1L1R1L1R1L1R1L1R1L1R1L1R1L1R1L1R8L1D13U7R20U20R19D7U14D1U1D7L7R1L1R1L14D6U1R6L1U13D21U8R19U20R19D20R20U19R20U104L20U20L19D92L18D43L18N60R13D18R19D18R36L7R7L1R1L1R1L1R1L1R1L1R1L1R1L1R1L1R1L1R1L1R1L1R1L1D19R52U20L13R14L1R27U20L19U20L20D19L26R1D19L33R86U20R19U20R19U7D8U8D1L20U26D8U1D14R13L8D6U1R6L1D6U1R19D7U8D8U8D1L7R1U7D1U1D1U1D1L13R7L14R8L8U20L6R1D20R19D7U8D1L13R7U7D1U1D1U1D1U7D7L20R1L1R8L8U19L7R1D20R19U7D8U8D8U8D1L13R1L1R1L1R7D13U7L20U45L20U7D1U92L20D19L20D104R20L1R1L1R1L1R1L1R1L1R1L1R1L53R53U26R13"
