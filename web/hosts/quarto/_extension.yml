title: Plainfit
author: Plainfit
version: 0.2.0
contributes:
  filters:
    - plainfit.lua
