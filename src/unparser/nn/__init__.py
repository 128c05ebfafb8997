"""Layers and networks, each defined once: PyTorch trains them, and NumPy runs them."""
