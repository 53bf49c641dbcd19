"""Catalogs, from a spreadsheet, a Markdown table or YAML."""
