"""One folder for each feature, with its model, its stored format, its screens and its words."""
