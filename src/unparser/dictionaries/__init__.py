"""Read dictionaries, put them in the features of a treebank, and merge them into one."""
