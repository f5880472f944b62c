"""Running and keeping games: the Host and its seats, the shelf, the history and statistics."""
