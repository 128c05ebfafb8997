"""A multilingual surface realiser."""
