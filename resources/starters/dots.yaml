format: 3
name: Rock Pool
notes: Eat every dot. An energizer turns the hunt round for a while.
scenery: reef
maze: |
  ###################
  #o......###......o#
  #.##.##.....##.##.#
  #.##.####.####.##.#
  #.................#
  ###.#.###-###.#.###
  TTT.#.#HHHHH#.#.TTT
  ###.#.#######.#.###
  #...#....F....#...#
  #.#####.###.#####.#
  #........P........#
  #.##.####.####.##.#
  #o...............o#
  ###################
ghosts:
  - personality: hunter
  - personality: ambusher
