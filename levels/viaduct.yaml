format: 3
name: Viaduct
author: The Mazewright authors
notes: A long way from end to end, unless you take the tunnel. Look before you go down a pier.
maze: |
  ~#########~~~#########################~~~#########~
  ~#o......#~~~#.......................#~~~#......o#~
  ~#.#####.#~~~#.#######.#####.#######.#~~~#.#####.#~
  ~#.#####.#####.#######.#####.#######.#####.#####.#~
  ~#.##.............##     F     ##.............##.#~
  ~#.##.#####.#####.## ####-#### ##.#####.#####.##.#~
  ~#....#####.#####.## #HHHHHHH# ##.#####.#####....#~
  ~#.##.#####.#####.## #HHHHHHH# ##.#####.#####.##.#~
  ##.##.#####.#####.## ######### ##.#####.#####.##.##
  TT.##...............     P     ...............##.TT
  ##.#####.#####.#######.#####.#######.#####.#####.##
  ~#.#####.#~~~#.#######.#~~~#.#######.#~~~#.#####.#~
  ~#.......#~~~#.........#~~~#.........#~~~#.......#~
  ~#.###.###~~~###.###.###~~~###.###.###~~~###.###.#~
  ~#.###.#~~~~~~~#.###.#~~~~~~~#.###.#~~~~~~~#.###.#~
  ~#.###.#~~~~~~~#.###.#~~~~~~~#.###.#~~~~~~~#.###.#~
  ~#.###.#~~~~~~~#.###.#~~~~~~~#.###.#~~~~~~~#.###.#~
  ~#.....#~~~~~~~#..o..#~~~~~~~#..o..#~~~~~~~#.....#~
  ~#######~~~~~~~#######~~~~~~~#######~~~~~~~#######~
table:
  - round: 1
    player_speed: 92
    player_fright_speed: 100
    ghost_speed: 85
    ghost_fright_speed: 54
    ghost_tunnel_speed: 45
    elroy_speed: [90, 95]
    fright_seconds: 5
    fright_flashes: 5
  # The campaign's second lap.
  - round: 13
    player_speed: 105
    player_fright_speed: 113
    ghost_speed: 100
    ghost_fright_speed: 64
    ghost_tunnel_speed: 53
    elroy_speed: [105, 110]
    fright_seconds: 3.25
scenery: pond
props:
  - {at: [8, 6], kind: lily}
  - {at: [42, 6], kind: lily}
  - {at: [14, 7], kind: reeds}
  - {at: [36, 7], kind: reeds}
  - {at: [4, 14], kind: reeds}
  - {at: [46, 14], kind: reeds}
  - {at: [18, 15], kind: duck}
  - {at: [32, 15], kind: duck}
proof: "1-7-1-254863301277336386-L18D18L11D32L24U29R17L26U18L36D16L11D30L24U29R17L13U73R36D16L18N60D10L11R7D17R37U29L11R46D29L11R27U32R53U18R53L92D4U1L54D18L25R1D5U1L40D11L18D18L32U18L18U11L81D32L11R50U32R18U18R39D29L18D16L56D16L11D30N60L18N60L6U29N60R17L26U18L36D16L50U4N60U13L4R1L1R1L14U4D1L37U17L18D18L32D18L39U11D8R12D32R25U32L39U18L18U32L18U18L94D12"
