"""What each play is worth, and why, from only what the player can see."""
