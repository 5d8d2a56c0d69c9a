format: 2
name: Mazewright
notes: A small fish, four monsters and twelve mazes. Learn how each one hunts, and then turn on them.
levels:
  - lantern-court.yaml
  - hourglass.yaml
  - pocket-watch.yaml
  - switchyard.yaml
  - portcullis.yaml
  - beehive.yaml
  - viaduct.yaml
  - spiderweb.yaml
  - houseboat.yaml
  - wild-hare.yaml
  - old-trophy.yaml
  - atlas-moth.yaml
