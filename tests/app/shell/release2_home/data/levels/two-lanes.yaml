name: Two Lanes
levels:
  - name: Near Lane
    maze: |
      #######
      #....P#
      #######
  - name: Far Lane
    maze: |
      #########
      #......P#
      #########
