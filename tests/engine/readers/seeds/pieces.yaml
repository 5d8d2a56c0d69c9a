format: 2
name: Every Piece
maze: |
  ###############
  #o..>>>...#.b.#
  #.#######.A...#
  #.#1..a#..#####
  #^#.##.#v.B..2#
  #.#....#..#####
  #...<P.F.....1#
  #2###########.#
  #.............#
  ###############
ghosts:
  - {personality: hunter, start: [9, 1]}
  - {personality: wanderer, start: [7, 8]}
rules:
  fruit: wandering
  dot_points: 25
  energizer_points: 0
  ghost_points: 1000
table:
  - {round: 1, time_limit_seconds: 90}
  - {round: 3, time_limit_seconds: 0}
