"""Why a move is good, as facts checked against the View. `ui.words.reasons` words them."""
