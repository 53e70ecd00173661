"""What the game says, and how numbers read."""
