"""The one structure that every step of building, editing and realising reads and writes."""
