"""Where everything on the felt goes, worked out from the window's size and the table's needs."""
