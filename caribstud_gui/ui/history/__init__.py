"""The list of past hands, and its export."""
