"""Tables from spreadsheets, Markdown, YAML or a folder of notes. `move` is one preset of it."""
