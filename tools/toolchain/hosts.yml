# The site generators that the adapters in web/hosts are tested with.
channels:
  - conda-forge
  - nodefaults
dependencies:
  - quarto=1.9
  - mkdocs-material=9.7
