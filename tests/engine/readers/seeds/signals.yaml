format: 3
name: Night Shift
remix_of: Day Shift by Ann
scenery: reef
maze: |
  ###########
  #o.w..W..E#
  #.###.###.#
  #.B..P..X.#
  #.###C###.#
  #c.......o#
  ###########
props: [{at: [0, 0], kind: coral}]
signs: [{at: [5, 0], text: Keep out}]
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
