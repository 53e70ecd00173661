"""How to play a table, short enough to carry: the guides, the chart and the printed card."""
