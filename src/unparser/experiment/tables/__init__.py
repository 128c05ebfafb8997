"""The tables of both papers. Each module named after one has `build` and `layout`."""
