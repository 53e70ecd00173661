"""The wall behind the dealer at each table, and the bay behind the lobby."""
