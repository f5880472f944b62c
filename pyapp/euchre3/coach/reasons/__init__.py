"""This package says why one move beats another, as data. `word_reason` puts that into words."""
