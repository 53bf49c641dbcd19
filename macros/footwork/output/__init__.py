"""The one way to put a site or an export on disk."""
