"""The dealer, in the line and colour of the court cards. The origin is between her eyes."""
