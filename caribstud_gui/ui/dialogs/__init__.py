"""Windows that open over the table. None is imported before it is asked for."""
