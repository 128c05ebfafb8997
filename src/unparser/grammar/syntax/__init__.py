"""The types of syntax. A language of a known type is only a table."""
