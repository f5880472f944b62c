"""The browser's side of play across devices, over static/js/relay."""
