# Kept with its code and card, which every later version must open.
format: 1
name: Écluse 水門
author: The Mazewright authors
notes: "Two lines,\nand a second."
maze: |
  ###############
  #o...........o#
  #.###.#-#.###.#
  T...#.#H#.#...T
  #.#.#.###.#.#.#
  #.#....F..=.#.#
  #.###.###.###.#
  #......P......#
  ###############
player_facing: right
no_up: [[5, 5]]
ghosts:
  - {personality: hunter, start: [7, 1], facing: right, corner: [14, -2], color: "#ff7043"}
  - {personality: ambusher, start: [7, 3]}
  - {personality: flanker, start: [2, 1]}
  - {personality: wanderer, start: [12, 1]}
rules:
  preset: skittish
  steering: shortest_path
  turn_buffer_seconds: 0.25
  lives: 5
table:
  - {round: 1, ghost_speed: 61, fright_seconds: 6, release_dots: [0, 3]}
colors:
  wall: "#2fd6c3"
  background: "#040a0f"
