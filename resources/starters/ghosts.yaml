format: 3
name: Turnabout
notes: Eat every ghost. Let them come close, and then take an energizer.
scenery: fair
maze: |
  #################
  #.......o.......#
  #.###.#####.###.#
  #.#...........#.#
  #.#.####-####.#.#
  #o..##HHHHH##..o#
  #.#.#########.#.#
  #.#...........#.#
  #.###.##.##.###.#
  #.......P.......#
  #################
ghosts:
  - personality: hunter
  - personality: ambusher
  - personality: flanker
rules:
  goal: ghosts
table:
  - round: 1
    fright_seconds: 7
    release_dots: [0, 0, 0]
