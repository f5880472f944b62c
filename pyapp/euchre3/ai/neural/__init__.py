"""The trained networks: what they see, how they are run, and how they rate moves."""
