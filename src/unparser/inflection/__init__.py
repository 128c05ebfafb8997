"""The second stage: give each node its form."""
