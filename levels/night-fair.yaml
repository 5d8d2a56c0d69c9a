format: 2
name: Night Fair
author: The Mazewright authors
notes: Twelve rides after closing time. Each has a trick of its own, and the last has them all.
levels:
  - hall-of-mirrors.yaml
