"""Bankroll, luck, leaks, the deck's fairness and the sitting's recap."""
