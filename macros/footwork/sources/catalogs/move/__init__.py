"""The preset for lists of Moves, which extend a game's own catalog."""
