"""The table: `presenter.present` turns one seat's state into a Scene."""
