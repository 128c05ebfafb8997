"""Shimorina & Gardent (2019): ordering and contraction as translation, and contraction by rule."""
