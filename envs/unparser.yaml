# The project itself is not installed here: the Snakefile puts the checkout on each job's path.
channels:
  - conda-forge
dependencies:
  - python=3.11
  - pip
  - pip:
      - click==8.5.1
      - configargparse==1.10.2
      - conllu==6.1.1
      - filelock==4.7.0
      - jinja2==3.1.6
      - matplotlib==3.11.2
      - nltk==3.10.4
      - numpy==2.4.6
      - opennmt-py==1.2.0
      - pandas==3.1.2
      - platformdirs==4.16.0
      - pyyaml==6.0.5
      - rapidfuzz==4.0.1
      - requests==2.34.2
      - sacrebleu==2.6.0
      - sacremoses==0.2.0
      - safetensors==0.8.0
      - six==1.17.0
      - torch==2.13.0
      - torchtext==0.4.0
      - tqdm==4.70.2
      - transformers==5.27.1
      - urllib3==2.8.1
