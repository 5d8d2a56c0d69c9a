# The program has the player's code too: the exporter shares some of it, and the tests and clang-tidy read the rest.
mazewright_sources(player_sources .)
target_sources(mazewright_app PRIVATE ${player_sources})
