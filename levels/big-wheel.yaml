format: 3
name: Big Wheel
author: The Mazewright authors
notes: The last ride has every trick of the fair. The key to the two cars lies at the foot of the wheel, beside someone asleep.
first_round: 12
maze: |
  ~~###~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~###~~
  ~~#3#~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~#4#~~
  ### ###~~~~~~~~#############~~~~~~~~### ###
  #o....#~~~~~~~~#..>.....>..#~~~~~~~~#....o#
  #.###.###~~~~~~#.#### ####.#~~~~~~###.###.#
  #.###. 2#~~#####.#### ####.#####~~#1 .###.#
  #.###.###~~#.....#### ####.....#~~###.###.#
  #.###.#~~~~#.## ##### ##### ##.#~~~~#.###.#
  #.....#~~~~#.## ##### ##### ##.#~~~~#.....#
  ### ###~####.##......o......##.####~### ###
  ~~#4#~~~#....##.##### #####.##....#~~~#3#~~
  ~~###~~~#.#####.##### #####.#####.#~~~###~~
  ~~~~~~~~#^#####.##### #####.#####v#~~~~~~~~
  ~~~~~~~~#.#####.##       ##.#####.#~~~~~~~~
  ~~~~~~###.#####.## ##-## ##.#####.###~~~~~~
  ~~~~~~#2A.     .   #HHH#   .     .A1#~~~~~~
  ~~~~~~###.#####.## ##### ##.#####.###~~~~~~
  ~~~~~~~~#.#####.##   F   ##.#####.#~~~~~~~~
  ~~~~~~~~#^#####.##### #####.#####v#~~~~~~~~
  ~~~~~~~~#.#####.##### #####.#####.#~~~~~~~~
  ~~~~~~~~#....##.##### #####.##....#~~~~~~~~
  ~~~~~~~~####.##......P......##.####~~~~~~~~
  ~~~~~~~~~~~#.## ##### ##### ##.#~~~~~~~~~~~
  ~~~~~~~~~~~#.## ##### ##### ##.#~~~~~~~~~~~
  ~~~~~~~~~~~#.....#### ####.....#~~~~~~~~~~~
  ~~~~~~~~~~~#.###.#### ####.###.#~~~~~~~~~~~
  ~~~~~~~~####.###.#### ####.###.####~~~~~~~~
  ~~~~~~~~#....###..<.....<..###....#~~~~~~~~
  ~~~~~~~~#.###### ######### ######.#~~~~~~~~
  ~~~~~~~~#.###### ######### ######.#~~~~~~~~
  ~~~~~~~~#.###### ######### ######.#~~~~~~~~
  ~~~~~~~~#............a............#~~~~~~~~
  ~~~~~~~~###########################~~~~~~~~
ghosts:
  - {personality: hunter, name: Showman}
  - {personality: ambusher, name: Barker}
  - personality: flanker
    name: Mechanic
    chase: if distance(player, [21, 15]) < 9 then player else [21, 9]
  - personality: wanderer
    name: Rider
    color: "#b6f24a"
    start: [21, 3]
    facing: right
    patrol: [[33, 14], [22, 27], [9, 16], [20, 3]]
  - {personality: wanderer, name: Watchman, start: [23, 31], wakes_within: 3}
  - {personality: ambusher, name: Stowaway, color: "#d9a0ff", start: [41, 6], wakes_within: 3}
rules: {fruit: wandering}
table:
  - round: 1
    player_speed: 98
    player_fright_speed: 106
    ghost_speed: 94
    ghost_fright_speed: 58
    elroy_speed: [97, 101]
    fright_seconds: 2.25
    fright_flashes: 5
    waves: [5, 20, 4, 20, 4]
    fruit_points: 5000
    time_limit_seconds: 65
  # The campaign's later laps.
  - round: 13
    player_speed: 104
    player_fright_speed: 112
    ghost_speed: 103
    ghost_fright_speed: 64
    elroy_speed: [106, 108]
    fright_seconds: 1.5
colors:
  wall_fill: "#6a35a8"
scenery: fair
props:
  - {at: [18, 7], kind: balloon}
  - {at: [24, 7], kind: balloon}
  - {at: [12, 12], kind: tent}
  - {at: [30, 12], kind: tent}
  - {at: [12, 18], kind: flag}
  - {at: [30, 18], kind: flag}
  - {at: [18, 24], kind: tent}
  - {at: [24, 24], kind: tent}
signs:
  - {at: [18, 11], text: Last ride}
proof: "2-12-6-12860998849387849466-L36D18R4D23U1D1U1D1U1D1U1R4L1D24R24L20U44L23U24L11R1L8U30R4L1U11D7R11L7R1L1R1L1U5D1R5L1U5D1U1D1U1D1U1D1U1D1U1D1U27R17L1R1L8R1L7R14L8R8U4D1L5R1U18D14U20R18D10U7D92R77D17R17D17R17D23L155U23R18U43L17U30L23U11L24D29R10D22L4N60L6D28R22U29L10U22R10U10D7L11D22L10D10L22R14L7R14D5U8D8U8D8U8D8U8D8U14R11U24R11U31L10U24L11U18L23D31L17D23L24D18L63U17L10R1U95R37D23R16D10R16D4U1R5L1U35L22R1L1R15L21R27U4D1U14R17D23R18D30R23U5D8U14R11U24R11U18R63D10U66R5U17R4L1R1L1R1L1D5U1R5L1R60D4U1L5R1D18R4D89"
