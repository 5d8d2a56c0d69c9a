format: 3
name: Moon Jelly
author: The Mazewright authors
notes: Its gates beat every three seconds. Dive into an arm as one shuts behind you, and the other opens as you come round. Then leave by the middle.
scenery: reef
first_round: 4
maze: |
  ~~~~~~~~~~###############~~~~~~~~~~
  ~~~~~~~~~~#o.....F.....o#~~~~~~~~~~
  ~~~~~######.###########.######~~~~~
  ~~~~~#......###########......#~~~~~
  ~~~~~#.####.###########.####.#~~~~~
  ~~####.####.###########.####.####~~
  ~~#.........           .........#~~
  ~~#.#######.#####-#####.#######.#~~
  ~~#.#######.###HHHHH###.#######.#~~
  ~~#.#######.###########.#######.#~~
  ~~#.#######.###########.#######.#~~
  ~~#.#######.###########.#######.#~~
  ~~#..............P..............#~~
  ~~#A##W###W##A###A###A##W###W##A#~~
  ~~#.##.###.##.#~# #~#.##.###.##.#~~
  ###.##.###.##.#~# #~#.##.###.##.###
  #...##.###.##.#~# #~#.##.###.##...#
  #.####.###.##.#~# #~#.##.###.####.#
  #.####.###.##.#~# #~#.##.###.####.#
  #.##...###.##.#~# #~#.##.###...##.#
  #.##.#####.##.#~# #~#.##.#####.##.#
  #.##.#~###.##.#~#E#~#.##.###~#.##.#
  #o...#~#...##.#~###~#.##...#~#...o#
  ######~#.####.#~~~~~#.####.#~######
  ~~~~~~~#.####.#~~~~~#.####.#~~~~~~~
  ~~~~~~~#.####.#~~~~~#.####.#~~~~~~~
  ~~~~~~~#......#~~~~~#......#~~~~~~~
  ~~~~~~~########~~~~~########~~~~~~~
ghosts:
  - {personality: hunter, name: Sting}
  - {personality: ambusher, name: Nettle}
  - {personality: flanker, name: Drift}
  - {personality: wanderer, name: Bloom}
rules: {goal: dots_then_exit, pulse: {A: 3}}
table:
  - round: 1
    player_speed: 88
    player_fright_speed: 96
    ghost_speed: 72
    ghost_fright_speed: 55
    elroy_speed: [75, 78]
    fright_flashes: 5
    fruit_points: 500
    waves: [6, 20, 5, 20, 5]
    fright_seconds: 6
  # The campaign's later laps.
  - round: 5
    player_speed: 94
    player_fright_speed: 102
    ghost_speed: 81
    ghost_fright_speed: 58
    elroy_speed: [84, 87]
colors:
  wall: "#d9a0ff"
  wall_fill: "#2a1440"
  dot: "#e8fbff"
  door: "#7fe8ff"
  background: "#07040f"
props:
  - {at: [7, 9], kind: coral}
  - {at: [27, 9], kind: coral}
  - {at: [14, 3], kind: shell}
  - {at: [20, 3], kind: shell}
  - {at: [10, 24], kind: kelp}
  - {at: [24, 24], kind: kelp}
signs:
  - {at: [17, 25], text: "Gates flash, then flip"}
proof: "3-4-1-3806669804698768638-L77D48L11D20L19U37R11U65R55N60R55N60R74D37U14D1U1D22U8D8U8D8U45L55D41L12R59L9D26U23R19U19D45R12D41U34L11U24N60L91N60L86R7D30N60U22D4U146D34L5R1L8D5U1D1U1D16L19U41R11U5D1L11R8U11D1U60R19U19D1U1D1U1D9U9R33U12R78D25U8R30D18L112U31R30N60R27N60L54D76R70D99R33U27L12U71R26D49R11D20R19U41L11U34D8U8D30R11D27U1D15L20U19D16R4L1U19L11U49L113R8L8R8L16U4D1L41R1L1R1L1R1D49L11D20L19U41R11U5D1L4R1U4D1U1D1U1D1U1D1U23R78L8R8L8R30D4U1R40U42L4R1D11U8L62R8L30R1L1D41R20L1D100L33U27R12U71R55L1D63"
