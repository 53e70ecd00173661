"""The cruise: its stops, what each asks, and the shells that have been won."""
