format: 3
name: Carousel
author: The Mazewright authors
notes: The outer ring turns one way and the inner ring the other. Nobody goes against an arrow, so change rings to shake off a ghost.
first_round: 2
maze: |
  ~~~~~~~~###############~~~~~~~~
  ~~~~~~~~#...>.....>...#~~~~~~~~
  ~~~~~~~~#.##### #####.#~~~~~~~~
  ~~~######.##### #####.######~~~
  ~~~#o.....##### #####.....o#~~~
  ~~~#.## ####### ####### ##.#~~~
  ~~~#.## ####### ####### ##.#~~~
  ~~~#.  ...<.........<...  .#~~~
  ####.##.####.#####.####.##.####
  #....##.####.#####.####.##....#
  #.#####.####.......####.#####.#
  #.#####v####### #######^#####.#
  #^#####.####### #######.#####v#
  #.#####.####       ####.#####.#
  #.#####.#### ##-## ####.#####.#
  #.     .     #HHH#     .     .#
  #.#####.#### ##### ####.#####.#
  #.#####.####   F   ####.#####.#
  #^#####.####### #######.#####v#
  #.#####v####### #######^#####.#
  #.#####.####.......####.#####.#
  #....##.####.#####.####.##....#
  ####.##.####.#####.####.##.####
  ~~~#.  ...>....P....>...  .#~~~
  ~~~#.## ####### ####### ##.#~~~
  ~~~#.## ####### ####### ##.#~~~
  ~~~#......##### #####......#~~~
  ~~~######.##### #####.######~~~
  ~~~~~~~~#.##### #####.#~~~~~~~~
  ~~~~~~~~#...<..o..<...#~~~~~~~~
  ~~~~~~~~###############~~~~~~~~
player_facing: right
rules: {steering: shortest_path}
table:
  - round: 1
    player_speed: 83
    player_fright_speed: 91
    ghost_speed: 79
    ghost_fright_speed: 49
    elroy_speed: [82, 86]
    fright_seconds: 4.25
    fright_flashes: 5
    waves: [5, 20, 4, 20, 4]
  # The campaign's later laps.
  - round: 3
    player_speed: 89
    player_fright_speed: 97
    ghost_speed: 88
    ghost_fright_speed: 55
    elroy_speed: [91, 93]
    fright_seconds: 2.25
scenery: fair
props:
  - {at: [12, 4], kind: tent}
  - {at: [18, 4], kind: tent}
  - {at: [4, 12], kind: balloon}
  - {at: [26, 12], kind: balloon}
  - {at: [4, 18], kind: tent}
  - {at: [26, 18], kind: tent}
  - {at: [12, 26], kind: flag}
  - {at: [18, 26], kind: flag}
signs:
  - {at: [15, 0], text: Hold on tight}
proof: "2-2-5-3178450503890578226-R20U20L43D21R81U59R5L1R1L1R1L1R1L24R17U20D9U9D1U39L121D121R44L1U21R20U20R20U27L21U20L20U20L58D5U24R32U19R54L8D39R19N60D12U8L5R1D19L5R1U19D8U8L5R1D4U1D1U1D1U1D1U1D17L20D20R20D12R82D44L13R9U4D1L20D35L36D21L71N60L14U19L33U33L19U82R19U36R35U21R89D5U1D1U1L4R1D20R35D19L54N60L14N60L7U40R40D19R12D19R19D12R21D35"
