"""The room's colours. It looks the same under a light and a dark system theme."""

# Backgrounds.
NIGHT = "#060d16"
CHROME = "#0c1824"
PANEL = "#12232f"
RAISED = "#1f3444"
LINE = "#5c7383"  # The edge of a control: 3:1 or better on NIGHT, CHROME and PANEL.

# Text and marks. Each reads at 4.5:1 or better on every background and dark gradient.
CREAM = "#fbf3dd"
MUTED = "#b4c2c6"
GOLD = "#ecc56e"
PALE = "#fbe9b4"
SKY = "#7fd0dc"
CORAL = "#f7a08a"
MINT = "#8fdcae"
DISABLED = "#a0afb6"
FOCUS = "#9fe6ff"
HIGHLIGHT = "#ffcf4d"

# Text on GOLD or CREAM.
INK = "#1d1405"
# Text printed straight on the cloth.
FELT_PRINT = "#f3dc98"

# Metal and light, never text.
BRASS = "#c39a4a"
BRONZE = "#77541d"
GLOW = "#ffb648"

# Gradients, from the top down.
LACQUER = ("#12232f", "#07111a")
GLASS = ("#142431", "#0a141e")
PLATE = ("#1a2e3d", "#0e1c28")
GOLD_PILL = ((0.0, "#fff1c0"), (0.45, "#f1cb6e"), (0.55, "#e6b753"), (1.0, "#c99432"))
DARK_PILL = ((0.0, "#2a4254"), (0.5, "#172a39"), (1.0, "#0f1d2a"))


def ink_for(net: float) -> str:
    return MINT if net > 0 else CORAL if net < 0 else CREAM
