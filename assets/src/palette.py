"""The colours that the artwork shares."""

PAPER = "#fffdf7"
PAPER_EDGE = "#b9b3a3"
IVORY = "#fbf3dd"
INK = "#16181f"

GOLD = "#e9b949"
PALE_GOLD = "#f8e2a0"
DEEP_GOLD = "#b07d22"
CRIMSON = "#c4232f"
WINE = "#7c1428"
CORAL = "#f0785a"
NAVY = "#182c58"
BLUE = "#2a5cb8"
TEAL = "#0f8a8c"
GREEN = "#1d7f4e"
STEEL = "#d5dfe6"

DECKS = {
    "standard": {"c": INK, "d": "#c8192b", "h": "#c8192b", "s": INK},
    # Green leans to blue and blue to violet, which keeps all four apart for the colour-blind.
    "four-colour": {"c": "#008466", "d": "#2430d0", "h": "#d82410", "s": INK},
}
