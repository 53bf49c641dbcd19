"""A GM's notes: keeping their secrets off the site, and reading them as Obsidian does."""
