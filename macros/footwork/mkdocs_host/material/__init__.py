"""What rests on Material for MkDocs."""
