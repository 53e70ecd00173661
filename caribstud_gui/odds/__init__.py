"""Exact counting: one decision, a whole table, side bets, a trip. No Qt, no I/O."""
