"""Playing to the score: what each way of ending a hand does for the chance of winning."""
