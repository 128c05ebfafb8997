"""What is known about words, from a treebank and from dictionaries."""
