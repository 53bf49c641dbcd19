"""Calculators that belong to no game, which every site has."""
