"""Why one move beats another, as data. `ui.words.reasons` words it."""
