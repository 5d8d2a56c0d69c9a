format: 3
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
    player_speed: 86
    player_fright_speed: 94
    ghost_speed: 82
    ghost_fright_speed: 52
    ghost_tunnel_speed: 43
    elroy_speed: [87, 92]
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
scenery: ice
props:
  - {at: [11, 2], kind: pine}
  - {at: [24, 2], kind: pine}
  - {at: [11, 10], kind: pine}
  - {at: [24, 10], kind: pine}
  - {at: [10, 16], kind: snowman}
  - {at: [25, 16], kind: snowman}
  - {at: [11, 24], kind: crystal}
  - {at: [24, 24], kind: crystal}
signs:
  - {at: [17, 0], text: Mind the points}
proof: "1-4-1-2687500495738407031-R8D20R13D19L50U19L20U20R35D20L57D20L42R15U65L19U20R50L1U13D9U38L20D20U60L28D18R24D19R18D4N60U1R19U18R18D4N60D14R45U18R38U18R18D58R19D18L38D39L20D20L20D20L50U19L42D20L20U20L28D19R45U18N60D15L25N60R21U19R24N60L1U18L18U79L18U18L24R21U19L24D5U1R32L1D12U9R19D20R42U20R50D19R20D20R20D42L35D20L28R24D19L35R1L8D20L28R9L9R9D4U1R4L1D4U1R12U19R57D20R20D20R50U18L24U39R18U11D8L19D18L38D18N60L18D11N60U8L12U11N60U7L37N60L1U38L72U19R18U20L80U19R28U19L24D39L18D79R18U18R18U18N60D15L19D52"
