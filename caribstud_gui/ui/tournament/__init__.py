"""Setting up a tournament, and its finish. The felt shows its hands."""
