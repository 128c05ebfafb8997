"""Model folders: where they are, what they hold, and the components that they name."""
