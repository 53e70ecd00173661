"""The steps that turn the game into something to double-click."""
