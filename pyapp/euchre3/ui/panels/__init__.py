"""The panels that open over a screen. All but `lookback` are fetched after the first deal."""
