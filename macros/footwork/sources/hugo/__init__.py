"""A Hugo site's content, turned into notes."""
