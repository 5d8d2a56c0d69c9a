format: 3
name: Tide Rush
author: The Mazewright authors
notes: Three minutes on a turtle's back. The school follows you while the tide is in, and gathers at the head when it ebbs. Reach the next energizer in time, and the chain goes on.
scenery: reef
first_round: 8
player_facing: right
maze: |
  ~~~~~~~~~~~~~~~~~~~##########~~~~~~~~~~
  ~~#############~~~~#.......o#~~~~~~~~~~
  ~~#o.........o#~~~~#.######.#~~~~~~~~~~
  ~~#.#########.#~~~~#.######.#~~~~~~~~~~
  ~~#.#########.######.######.#~~~~~~~~~~
  ~~#.#####.........o.........#~~~~~~~~~~
  ~~#.#####.### ######### ###.#~~~~~~~~~~
  ~~#.#####.### ######### ###.####~~~~~~~
  ~~#.......###A#########W###...o#~~~~~~~
  ~~####.###### ######### ######.########
  ~~~~~#.## # # # # # # # ## # #.       #
  ~~~###.##=#=# #=#=#=#=# ##=#=#.###### #
  ~#####P...........F............##HHH- #
  ~~~###.#=#=## ##=#=#=## #=#=##.###### #
  ~~~~~#.# # ## ## # # ## # # ##.       #
  ~~####.###### ######### ######.########
  ~~#.......###W#########A###...o#~~~~~~~
  ~~#.#####.### ######### ###.####~~~~~~~
  ~~#.#####.### ######### ###.#~~~~~~~~~~
  ~~#.#####.........o.........#~~~~~~~~~~
  ~~#.#########.######.######.#~~~~~~~~~~
  ~~#.#########.#~~~~#.######.#~~~~~~~~~~
  ~~#o.........o#~~~~#.######.#~~~~~~~~~~
  ~~#############~~~~#.......o#~~~~~~~~~~
  ~~~~~~~~~~~~~~~~~~~##########~~~~~~~~~~
ghosts:
  - personality: flanker
    start: [9, 10]
    facing: down
    color: "#ff9f5a"
    wakes_within: 2
    chase: "if signal(A) then [34, 12] else player"
    scatter: "if signal(A) then [34, 12] else player"
  - personality: flanker
    start: [11, 10]
    facing: down
    color: "#ff9f5a"
    wakes_within: 2
    chase: "if signal(A) then [34, 12] else player"
    scatter: "if signal(A) then [34, 12] else player"
  - personality: flanker
    start: [15, 10]
    facing: down
    color: "#ff9f5a"
    wakes_within: 2
    chase: "if signal(A) then [34, 12] else player"
    scatter: "if signal(A) then [34, 12] else player"
  - personality: flanker
    start: [17, 10]
    facing: down
    color: "#ff9f5a"
    wakes_within: 2
    chase: "if signal(A) then [34, 12] else player"
    scatter: "if signal(A) then [34, 12] else player"
  - personality: flanker
    start: [19, 10]
    facing: down
    color: "#ff9f5a"
    wakes_within: 2
    chase: "if signal(A) then [34, 12] else player"
    scatter: "if signal(A) then [34, 12] else player"
  - personality: flanker
    start: [21, 10]
    facing: down
    color: "#ff9f5a"
    wakes_within: 2
    chase: "if signal(A) then [34, 12] else player"
    scatter: "if signal(A) then [34, 12] else player"
  - personality: flanker
    start: [26, 10]
    facing: down
    color: "#ff9f5a"
    wakes_within: 2
    chase: "if signal(A) then [34, 12] else player"
    scatter: "if signal(A) then [34, 12] else player"
  - personality: flanker
    start: [28, 10]
    facing: down
    color: "#ff9f5a"
    wakes_within: 2
    chase: "if signal(A) then [34, 12] else player"
    scatter: "if signal(A) then [34, 12] else player"
  - personality: flanker
    start: [8, 14]
    facing: up
    color: "#ff9f5a"
    wakes_within: 2
    chase: "if signal(A) then [34, 12] else player"
    scatter: "if signal(A) then [34, 12] else player"
  - personality: flanker
    start: [10, 14]
    facing: up
    color: "#ff9f5a"
    wakes_within: 2
    chase: "if signal(A) then [34, 12] else player"
    scatter: "if signal(A) then [34, 12] else player"
  - personality: flanker
    start: [16, 14]
    facing: up
    color: "#ff9f5a"
    wakes_within: 2
    chase: "if signal(A) then [34, 12] else player"
    scatter: "if signal(A) then [34, 12] else player"
  - personality: flanker
    start: [18, 14]
    facing: up
    color: "#ff9f5a"
    wakes_within: 2
    chase: "if signal(A) then [34, 12] else player"
    scatter: "if signal(A) then [34, 12] else player"
  - personality: flanker
    start: [20, 14]
    facing: up
    color: "#ff9f5a"
    wakes_within: 2
    chase: "if signal(A) then [34, 12] else player"
    scatter: "if signal(A) then [34, 12] else player"
  - personality: flanker
    start: [25, 14]
    facing: up
    color: "#ff9f5a"
    wakes_within: 2
    chase: "if signal(A) then [34, 12] else player"
    scatter: "if signal(A) then [34, 12] else player"
  - personality: flanker
    start: [27, 14]
    facing: up
    color: "#ff9f5a"
    wakes_within: 2
    chase: "if signal(A) then [34, 12] else player"
    scatter: "if signal(A) then [34, 12] else player"
rules: {goal: score, goal_points: 120000, ghost_points: 50, combo: true, frightened: flee, steering: shortest_path, pulse: {A: 8}}
table:
  - round: 1
    player_speed: 96
    player_fright_speed: 104
    ghost_speed: 62
    ghost_fright_speed: 38
    elroy_speed: [65, 68]
    fright_flashes: 5
    fruit_points: 1000
    waves: [3600]
    fright_seconds: 5
    elroy_dots: [0, 0]
    time_limit_seconds: 180
  # The campaign's later laps.
  - round: 9
    player_speed: 102
    player_fright_speed: 110
    ghost_speed: 71
    ghost_fright_speed: 41
    elroy_speed: [74, 77]
colors:
  wall: "#3fe0b0"
  wall_fill: "#0a3430"
  dot: "#fff6d8"
  door: "#ffb347"
  background: "#021010"
props:
  - {at: [18, 7], kind: coral}
  - {at: [18, 17], kind: kelp}
  - {at: [6, 5], kind: kelp}
  - {at: [6, 19], kind: coral}
  - {at: [23, 3], kind: shell}
  - {at: [23, 21], kind: shell}
proof: "3-8-3-12097830855525655894-U24R17U18R25U17L60D34R17D22R11N20R12N10R12N10R56N10R12N10R6N10R12N10R7N20R12N10R6U23D7R5L1D5U8D8U8D8U6N10U2D8U7N20U1D8U8D1N10D37U13D1U1D1U1D1U1D1U19D1U1D1U1D1U1D1U1D13U1L5R1D11R40U5N10U3N20U3N30U2N10U4N20U6N20L42U4N20U6N10L16U41L41D22L35R74D17R16D16N20D6N20D6N10D6N60U19R3N10R2N20R6L7D35L17D16L79R1L8D16L59U34R17U22R146U11D32L17D42L42U22L66U17L34D35R60U16L22U17L16U47R16U16R65U23R5N20R6N30R30D23L35R31D17R16D34N40D6N60D7L16D40L42U22L35R68L13U41L102U23L17U36R60D38U10R84U22L11N50R7D41R17D22L154D25L17D38R60U16L22U17L16U22R66N40R6N60R74U23L17U16L41U22R41D41R17D10R22N40R6N60L25D11L59N50R13U42L84D16L34U35R60D16L10R1L1R1L1R1L1R7D5U1D37R103D11R16N60R1N40R17L31D11L16D16L77R31D23R41U23L85U41L41U22L17U34R60D16R40U23R41D23L35R31D17R16D10R22N100L19D30N30D2N20D3L17D16L108U17L16U22R140L144U24R17U18R18L14D18L18D51L18D38R60U59L22N50L19U16N100D38R17D16R65D23R43U41R16U10R40U17N100U6L42U4N50U6L16U41L41D22R41D17R16D10R10N100L7D29N50U13L151D24L17D38R60U16L22U17L16U47R16U16R22U17L59D34R35U17R59L32D40R103D23L17D10N50D6L41D22R45U41R16U41N100D1R17N50L13D11L41D46L60D16L59U34R35D17R65D23R41U42R16U34R29N150L25U11L16U16L41U22R41D23L23D41L103D17U38L17U34R60D16L22D17L10R7U17R108D17R16D47L16D4N100D6N50D6L34R7U41R40U24D7R35N100R6N50L37U11L16U16L41U22R41D41R17D4N100D6N50D12L146D23L17D34R60U16R84U16R16U23N100U11R11N50L7D11L102U42L22D17L34U37R59D16R49"
