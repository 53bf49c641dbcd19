"""Putting lookup tables and quick references into a site."""
