"""Dice and tables that a tap rolls, in a page as it is built or as a house rule redraws it."""
