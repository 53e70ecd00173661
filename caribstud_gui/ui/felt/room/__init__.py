"""The room, the table and the people in it, painted to whatever geometry the felt asks for."""
