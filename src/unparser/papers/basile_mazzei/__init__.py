"""Basile & Mazzei (2018): ordering as ranking, and contractions mined from the treebank."""
