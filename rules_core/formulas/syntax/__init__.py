"""From the text of a formula to a tree that has been checked."""
