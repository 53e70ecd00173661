"""The main window, its menus and status bar, and what surrounds a run of the game."""
