format: 1
name: Mazewright
levels:
  - lantern-court.yaml
  - switchyard.yaml
  - hourglass.yaml
