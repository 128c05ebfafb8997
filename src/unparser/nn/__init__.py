"""Network code that several stages share."""
