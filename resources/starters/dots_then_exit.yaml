format: 3
name: Pearl Vault
notes: Take the key, empty the vault and get out. The key also wakes the guard.
scenery: vault
maze: |
  ###################
  #a....#.....#....o#
  #.###.#.###.#.###.#
  #.###.#.....#.###.#
  #.###.###A###.###.#
  #.................#
  ###.#.###-###.#.###
  ###.#.#HHHHH#.#.###
  #...#.#######.#...#
  #.###....E....###.#
  #.#####.###.#####.#
  #o.......P........#
  ###################
ghosts:
  - personality: hunter
  - personality: wanderer
    start: [17, 3]
    chase: if signal(A) then player else [17, 3]
    scatter: if signal(A) then player else [17, 3]
rules:
  goal: dots_then_exit
