"""The last stage: decide the space between tokens."""
