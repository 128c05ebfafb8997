"""What Universal Dependencies says of any word: labels, features, links, marks and letter case."""
