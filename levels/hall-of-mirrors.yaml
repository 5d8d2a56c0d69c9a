format: 2
name: Hall of Mirrors
author: The Mazewright authors
notes: Step into a portal and you step out of its twin.
first_round: 1
maze: |
  ###############
  #1....o.o....2#
  #.###.###.###.#
  #.............#
  #.###.#-#.###.#
  #.....#H#.....#
  #.###.###.###.#
  #2.....P.....1#
  ###############
