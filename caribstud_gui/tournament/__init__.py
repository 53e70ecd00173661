"""A tournament's players and its record. The rules are in the model."""
