"""What a game is made of: entries, rules and tables."""
