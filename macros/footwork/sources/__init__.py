"""Readers for all that a GM writes: settings, games, house rules, catalogs and notes."""
