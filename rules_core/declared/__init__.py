"""Entries made from plain data, which is what a GM's files become."""
