"""Your games lists the stored games and their statistics, and has Export and Import."""
