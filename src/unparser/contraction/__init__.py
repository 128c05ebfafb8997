"""The third stage: join words into tokens."""
