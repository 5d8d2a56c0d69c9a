format: 3
name: Dressed
scenery: reef
levels:
  - maze: |
      #####
      #P..#
      ##~##
    props:
      - {at: [0, 0], kind: coral}
      - {at: [2, 1], kind: nothing}
    signs:
      - {at: [2, 2], text: "Café #1 → 迷路"}
  - {maze: "P.", scenery: ice}
