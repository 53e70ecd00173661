from itertools import product

import pytest
from pictures import contrast

from caribstud_gui.ui.style import theme

INKS = ("CREAM", "MUTED", "GOLD", "PALE", "SKY", "CORAL", "MINT", "DISABLED", "FOCUS")
GROUNDS = (theme.NIGHT, theme.CHROME, theme.PANEL, theme.RAISED, *theme.LACQUER, *theme.GLASS)


def test_contrast_is_measured_as_wcag_measures_it():
    assert contrast("#000000", "#ffffff") == pytest.approx(21)
    assert contrast("#ffffff", "#767676") == pytest.approx(4.54, abs=0.005)


def test_every_ink_reads_on_its_backgrounds():
    dark = (*GROUNDS, *(colour for _, colour in theme.DARK_PILL))
    light = (theme.GOLD, theme.SKY, theme.BRASS, *(colour for _, colour in theme.GOLD_PILL))
    pairs = [*product((getattr(theme, ink) for ink in INKS), dark), *product([theme.INK], light)]
    assert [pair for pair in pairs if contrast(*pair) < 4.5] == []


def test_the_edge_of_a_control_shows_on_a_panel():
    for edge, ground in product(
        (theme.LINE, theme.BRASS), (theme.NIGHT, theme.CHROME, theme.PANEL)
    ):
        assert contrast(edge, ground) >= 3
