format: 3
name: Feeding Time
notes: Reach the score before the time runs out. Eating without a break raises the combo.
scenery: pond
maze: |
  ###################
  #o...............o#
  #.###.###.###.###.#
  #.................#
  #.###.###-###.###.#
  T.....#HHHHH#.....T
  #.###.#######.###.#
  #........F........#
  #.###.###.###.###.#
  #.###.###.###.###.#
  #........P........#
  ###################
ghosts:
  - personality: hunter
  - personality: wanderer
rules:
  goal: score
  goal_points: 2000
  combo: true
table:
  - round: 1
    time_limit_seconds: 30
