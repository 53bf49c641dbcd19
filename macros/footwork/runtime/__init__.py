"""The Python that a browser runs: fetched, cut down, compiled and bundled."""
