"""Find and open a model, run its stages, and hand back the results."""
