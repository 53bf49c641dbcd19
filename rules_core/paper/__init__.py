"""What stands in for calculators on paper: lookup tables and quick references."""
