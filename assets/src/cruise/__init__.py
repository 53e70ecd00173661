"""The cruise: its chart, its ports and what is won there."""
