"""A site's pages: their macros and links, and those that come with Footwork."""
