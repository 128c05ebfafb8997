"""Function words, agreement and punctuation from features, as a language's table states them."""
