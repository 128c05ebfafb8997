"""What is true of words whatever the stage: features, letter case, punctuation and sounds."""
