"""A GM's calculator: fields and formulas, made into the same entry that Python would make."""
