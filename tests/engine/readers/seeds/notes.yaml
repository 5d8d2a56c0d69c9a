# Under format 1, these keys are notes.
name: Notes
maze: |
  #######
  #P....#
  #######
rules: {dot_points: 5, "Fruit": cherries, note_fruit: [1, 2]}
table:
  - round: 1
    time limit seconds: about a minute
