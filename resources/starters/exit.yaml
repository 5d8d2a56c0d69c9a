format: 3
name: Night Watch
notes: Slip past the sentries to the exit. The switch opens the lock in front of it.
scenery: hedge
maze: |
  ###################
  #w    #     #    E#
  # ### # ### # #####
  #           A #####
  ### ### ### #######
  #   ###           #
  # ##### ##### ### #
  #           #     #
  # ### ##### # ### #
  # ###             #
  # ####### ####### #
  #P     .......   o#
  ###################
ghosts:
  - personality: hunter
    start: [9, 3]
    patrol: [[3, 3], [11, 3]]
    sight: 5
    chase: if seconds_unseen < 2 then player else patrol
  - personality: flanker
    start: [15, 9]
    patrol: [[5, 9], [17, 9]]
    sight: 5
    chase: if seconds_unseen < 2 then player else patrol
rules:
  goal: exit
