"""The rules in play: house rules laid over a game, and the context in which rules run."""
