"""Change the features of a real sentence, and only the words that must follow."""
