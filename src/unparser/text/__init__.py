"""Parsers as sources of trees, and plain text on its way in and out."""
