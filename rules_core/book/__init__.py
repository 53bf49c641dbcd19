"""A site's rulebook: finding its games, checking them and comparing its house rules."""
