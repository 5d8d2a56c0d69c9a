format: 1
name: Mazewright
levels:
  - lantern-court.yaml
  - switchyard.yaml
  - hourglass.yaml
  - pocket-watch.yaml
  - houseboat.yaml
  - wild-hare.yaml
  - viaduct.yaml
  - beehive.yaml
  - old-trophy.yaml
  - portcullis.yaml
  - spiderweb.yaml
  - atlas-moth.yaml
