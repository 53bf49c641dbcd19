"""The site as one HTML file."""
