"""The two published systems, and the components that they share."""
