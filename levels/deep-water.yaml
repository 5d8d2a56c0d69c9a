format: 3
name: Deep Water
author: The Mazewright authors
notes: A pearl has rolled out of the frog's pond, down the garden and off the end of the pier. Follow it to the bottom of the sea, and take it back from what lives there.
levels:
  - winking-frog.yaml
  - watering-can.yaml
  - rush-midway.yaml
  - moon-jelly.yaml
  - crab-claws.yaml
  - anglerfish.yaml
  - ice-floes.yaml
  - rush-tide.yaml
  - the-wreck.yaml
  - submarine.yaml
  - the-whale.yaml
  - kraken.yaml
