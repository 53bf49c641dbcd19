"""What the browser's worker calls."""
