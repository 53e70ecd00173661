"""Bankroll, luck, decisions and the deck's fairness."""
