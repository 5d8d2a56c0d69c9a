format: 3
name: Night Shift
maze: |
  ###########
  #o.w..W..E#
  #.###.###.#
  #.B..P..X.#
  #.###C###.#
  #c.......o#
  ###########
ghosts:
  - personality: hunter
    start: [9, 5]
    patrol: [[9, 5], [2, 5]]
    sight: 6
    chase: if seconds_unseen < 3 or signal(A) then player else patrol
rules:
  goal: dots_then_exit
  goal_points: 500
  pulse: {B: 2.5}
  light: 4
  combo: true
table:
  - {round: 1, time_limit_seconds: 60}
