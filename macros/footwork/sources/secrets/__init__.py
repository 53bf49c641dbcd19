"""Keeping a GM's secrets. Every reader of a GM's files gets them from a `gate.Gate`."""
