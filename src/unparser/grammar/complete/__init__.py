"""Add to a tree of content words the function words, agreement and order that it calls for."""
