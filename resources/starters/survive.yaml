format: 3
name: Slack Tide
notes: Stay alive until the time runs out. The shutters and locks swap every four seconds.
scenery: ice
maze: |
  ###################
  #o.......X.......o#
  #.###.#######.###.#
  #.###.........###.#
  #.....###-###.....#
  #.#B#.#HHHHH#.#B#.#
  T.#.#.#######.#.#.T
  #.#.............#.#
  #.#.###.###.###.#.#
  #........P........#
  #.###.#######.###.#
  #o.......X.......o#
  ###################
ghosts:
  - personality: hunter
  - personality: wanderer
rules:
  goal: survive
  pulse: {B: 4}
table:
  - round: 1
    time_limit_seconds: 30
