"""Fit each component, and assemble a model of them. All of this needs PyTorch."""
