"""A site's own Python: importing it, and finding what a browser could not run."""
