"""Dice in a page's prose: rolls, odds, random tables, and other tools' spellings of them."""
