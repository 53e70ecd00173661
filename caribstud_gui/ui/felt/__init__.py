"""The felt, its sprites and their animation."""
