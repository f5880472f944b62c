"""The list of all that the app stores, and what follows from it: Export, Import and their Undo."""
