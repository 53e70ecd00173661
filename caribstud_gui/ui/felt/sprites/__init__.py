"""The widgets on the felt. Each draws a frozen `look`, and knows nothing else of the game."""
