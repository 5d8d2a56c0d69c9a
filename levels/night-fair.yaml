format: 2
name: Night Fair
author: The Mazewright authors
notes: Twelve rides after closing time. Each has a trick of its own, and the last has them all.
levels:
  - hall-of-mirrors.yaml
  - carousel.yaml
  - caretakers-key.yaml
  - toffee-apple.yaml
  - skyrocket.yaml
  - ghost-train.yaml
  - lions-den.yaml
  - big-top.yaml
  - helter-skelter.yaml
  - escape-act.yaml
  - duck-pond.yaml
  - big-wheel.yaml
