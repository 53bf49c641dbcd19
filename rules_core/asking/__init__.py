"""Putting a question to the rules: fields, calculators and all that is built on them."""
