"""Looking again at what the gate let through: for leaks, and for what seems meant to be secret."""
