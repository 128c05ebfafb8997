"""The first stage: put the nodes of a tree in sequence."""
