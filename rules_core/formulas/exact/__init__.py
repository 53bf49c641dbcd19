"""Exact odds. Nothing is sampled, and rolls are never listed one by one."""
