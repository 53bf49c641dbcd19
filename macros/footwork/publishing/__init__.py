"""Sending a built site, and nothing else, to a branch of a git repository."""
