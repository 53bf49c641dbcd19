"""The one search of a site, its offline folder and its single file."""
