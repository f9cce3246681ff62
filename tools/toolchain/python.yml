# For the reference answers, and for running the Python that Plainfit writes and teaches.
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python=3.13
  - scikit-learn=1
