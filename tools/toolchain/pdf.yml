# For reading the PDF of a printed lesson.
channels:
  - conda-forge
  - nodefaults
dependencies:
  - poppler
