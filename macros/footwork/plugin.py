"""Where the installed entry point finds the MkDocs plugin."""

from footwork.mkdocs_host.plugin import FootworkPlugin

__all__ = ["FootworkPlugin"]
