"""Each file here is one level of play, except `bot`, which they all build on."""
