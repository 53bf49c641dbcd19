"""A page as a small document, and as the markup of each wiki."""
