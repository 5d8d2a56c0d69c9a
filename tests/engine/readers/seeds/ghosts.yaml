format: 2
name: Night Watch
maze: |
  ###############
  #o.....1.....o#
  #.###.###.###.#
  #.............#
  #.###.#-#.###.#
  T.....#H#.....T
  #.###.###.###.#
  #...>.....1...#
  #.###.###.###.#
  #o.....P.....o#
  ###############
ghosts:
  - {personality: ambusher, name: Shadow, chase: player - 4 * facing, speed: 110}
  - personality: wanderer
    start: [13, 3]
    chase: if distance(self, [7, 3]) < 4 then player else [7, 3]  # a guard
    scatter: random
  - {personality: hunter, start: [1, 3], patrol: [[1, 1], [13, 1], [13, 7]], speed: 80}
  - {personality: flanker, start: [5, 5], wakes_within: 3, scatter: [1, 9]}
rules:
  lives: 5
  dot_points: 20
