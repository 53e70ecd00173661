"""The parts that several dialogs are made of, and the look that they share."""
