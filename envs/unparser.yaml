# The project itself is not installed here: the Snakefile puts the checkout on each job's path.
channels:
  - conda-forge
dependencies:
  - python=3.11
  - pip
  - pip:
      - torch==2.13.0
