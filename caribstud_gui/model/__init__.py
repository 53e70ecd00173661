"""Cards, ranking, rules, payout and the table. Standard library only, no I/O."""
