"""What an edit does to the rest of its sentence."""
