"""Pages for campaign wikis: rendered HTML is parsed to a document, which a writer spells out."""
