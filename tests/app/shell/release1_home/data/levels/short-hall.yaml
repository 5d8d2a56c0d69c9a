format: 1
name: Short Hall
maze: |
  ######
  #...P#
  ######
