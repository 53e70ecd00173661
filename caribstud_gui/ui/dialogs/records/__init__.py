"""The parts of the history and statistics windows."""
