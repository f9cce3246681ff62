title: Plainfit
author: Plainfit
version: 0.1.0
contributes:
  filters:
    - plainfit.lua
