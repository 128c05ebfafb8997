"""How words are spelt beside each other: capitals, contractions, elision and spaces."""
