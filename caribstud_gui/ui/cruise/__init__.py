"""The cruise: its chart, and the way from there to each try and back."""
