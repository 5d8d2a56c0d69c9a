format: 1
name: Mazewright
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
