"""The lobby: every table as a card, and the way to the school."""
