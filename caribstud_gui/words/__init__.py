"""What the player reads and types: the catalogue, names, numbers, money and dates."""
