format: 3
name: Tide Rush
author: The Mazewright authors
notes: Three minutes on a turtle's back. The school follows you while the tide is in, and gathers at the tail when it ebbs. Reach the next energizer in time, and the chain goes on.
scenery: reef
first_round: 8
player_facing: up
maze: |
  ~~~~~~~~~~~~~~~~~~~##########~~~~~~~~~~
  ~~#############~~~~#.......o#~~~~~~~~~~
  ~~#o.........o#~~~~#.######.#~~~~~~~~~~
  ~~#.#########.#~~~~#.######.#~~~~~~~~~~
  ~~#.#########.######.######.#~~~~~~~~~~
  ~~#P#####.........o.........#~~~~~~~~~~
  ~~#.#####.### ######### ###.#~~~~~~~~~~
  ~~#.#####.### ######### ###.####~~~~~~~
  ~~#.......###A#########W###...o#~~~~~~~
  ~~####.###### ######### ######.########
  ~~~~~#.## # # # # # # # ## # #.       #
  ~~~###.##=#=# #=#=#=#=# ##=#=#.###### #
  ~#####o...........F............##HHH- #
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
    chase: "if signal(A) then player else [34, 12]"
    scatter: "if signal(A) then player else [34, 12]"
  - personality: flanker
    start: [11, 10]
    facing: down
    color: "#ff9f5a"
    wakes_within: 2
    chase: "if signal(A) then player else [34, 12]"
    scatter: "if signal(A) then player else [34, 12]"
  - personality: flanker
    start: [15, 10]
    facing: down
    color: "#ff9f5a"
    wakes_within: 2
    chase: "if signal(A) then player else [34, 12]"
    scatter: "if signal(A) then player else [34, 12]"
  - personality: flanker
    start: [17, 10]
    facing: down
    color: "#ff9f5a"
    wakes_within: 2
    chase: "if signal(A) then player else [34, 12]"
    scatter: "if signal(A) then player else [34, 12]"
  - personality: flanker
    start: [19, 10]
    facing: down
    color: "#ff9f5a"
    wakes_within: 2
    chase: "if signal(A) then player else [34, 12]"
    scatter: "if signal(A) then player else [34, 12]"
  - personality: flanker
    start: [21, 10]
    facing: down
    color: "#ff9f5a"
    wakes_within: 2
    chase: "if signal(A) then player else [34, 12]"
    scatter: "if signal(A) then player else [34, 12]"
  - personality: flanker
    start: [26, 10]
    facing: down
    color: "#ff9f5a"
    wakes_within: 2
    chase: "if signal(A) then player else [34, 12]"
    scatter: "if signal(A) then player else [34, 12]"
  - personality: flanker
    start: [28, 10]
    facing: down
    color: "#ff9f5a"
    wakes_within: 2
    chase: "if signal(A) then player else [34, 12]"
    scatter: "if signal(A) then player else [34, 12]"
  - personality: flanker
    start: [8, 14]
    facing: up
    color: "#ff9f5a"
    wakes_within: 2
    chase: "if signal(A) then player else [34, 12]"
    scatter: "if signal(A) then player else [34, 12]"
  - personality: flanker
    start: [10, 14]
    facing: up
    color: "#ff9f5a"
    wakes_within: 2
    chase: "if signal(A) then player else [34, 12]"
    scatter: "if signal(A) then player else [34, 12]"
  - personality: flanker
    start: [16, 14]
    facing: up
    color: "#ff9f5a"
    wakes_within: 2
    chase: "if signal(A) then player else [34, 12]"
    scatter: "if signal(A) then player else [34, 12]"
  - personality: flanker
    start: [18, 14]
    facing: up
    color: "#ff9f5a"
    wakes_within: 2
    chase: "if signal(A) then player else [34, 12]"
    scatter: "if signal(A) then player else [34, 12]"
  - personality: flanker
    start: [20, 14]
    facing: up
    color: "#ff9f5a"
    wakes_within: 2
    chase: "if signal(A) then player else [34, 12]"
    scatter: "if signal(A) then player else [34, 12]"
  - personality: flanker
    start: [25, 14]
    facing: up
    color: "#ff9f5a"
    wakes_within: 2
    chase: "if signal(A) then player else [34, 12]"
    scatter: "if signal(A) then player else [34, 12]"
  - personality: flanker
    start: [27, 14]
    facing: up
    color: "#ff9f5a"
    wakes_within: 2
    chase: "if signal(A) then player else [34, 12]"
    scatter: "if signal(A) then player else [34, 12]"
rules: {goal: score, goal_points: 40000, ghost_points: 50, combo: true, frightened: flee, steering: shortest_path, pulse: {A: 8}}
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
    fright_seconds: 7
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
proof: "3-8-1-9082194541089417101-U17R60D16L22D17L16D22R48L20N10L6N10L12N10L6U5N10D26L17D34R60U16R40D23R41U42R16U13N10U9N20U25N20L4N20L12U16L22D11N10U7L17U2L2U18R41D41R17D28U1D7N10U7L17N10L36R1L7R7L1R1L25N10L37N10L31D23R17D16R40L7R1L1R1L1R1L1R1L1R1L7R1L1R1L1R1L1R1L1R1L1R1L1R1L1R1L1R7L7R27L1R1L1R1L7R1L1R1L8R48L61R54L14R1D4U1R18U5D1L5R21L14U45L17R1L1R7L54U44R37L32D48N30D2N10U3R17N30R18N10R37N10R31U17N10D38L17D40L11N10L6N30L25U22L42U43L45U24L17U12D8R18D49L17D34R60U16L22U17L16U22R146U17N10U6N10L3N20L2N50L6N10L6U4N10U37L41D22L42U16L59D34R35U17R108D17R16D16N40D6N20D6N20D19L4N50L3N10L9N10D16L84U41R102U11N10U12N60D44N40L5N20L6N20L6D40L42U22L42D16L59U34R17U47R16U16R22U17L59D34R17D22R146U23L11N10L6U2N40U2N60U12L77R31U23R41D41R17D10R40N60D4N40D1N10D18L42D10L16D16L41D4N20D12N20D6R41U42R16U22L23R19D5U1D7R28N110L25D11L16D16L108U17L34D36R59U16L22U17L16U22R78L1R69U11R10N20R9N20L16U11L16U22N110U19L41D22R35L75U16L59D34R17D22R146D11R1N70R1N40R8N20L7U23N20D32L16D16L77R31D23R41U42R16U10R40U23L23N20L6N130L13U10L16U16L108D17L34U35R60D16R84D16R4N20R12N130D22L146D23L17D34R60U16L22U17L16U47R16U16R65U23R41D41R17D34R41N130U5N20D1L42D10L16D16L84U41R28L25D41R41D23R41U42R16U47N150L16U41L41D22L42U16L59D34R17D22R146D11R2N20R1N130D1L1D11L16D16L84D16L59U34R17U22R146D23L5N150L12D40L42U22L66U17L16U47R16U16R108D17R16D22L23N150L123U23L17U34R60D16L22D17L16D47L16D34R60U16R40D23R41U23L35R31U17R16U16N150U6L103U42R40U23R41D23L35R31D17R16D47N150L16D16L11"
