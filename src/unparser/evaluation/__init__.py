"""Metrics that compare output with references."""
