"""How to play, and About."""
