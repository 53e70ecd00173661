import pytest
from PySide6.QtGui import QFont, QFontInfo, QFontMetrics
from PySide6.QtWidgets import QMenu, QPushButton, QToolTip

from caribstud_gui.ui.style import fonts
from caribstud_gui.ui.style.fonts import Face, font, text_font, text_scale
from caribstud_gui.ui.style.lettering import elided, measure


@pytest.mark.parametrize("face", Face)
def test_each_face_is_the_one_that_is_drawn(qapp, face):
    drawn = QFontInfo(font(face, 20))
    assert drawn.family().startswith("Source Serif Pro" if face.serif else "Manrope")
    assert (drawn.weight(), drawn.italic()) == (face.weight, face is Face.ITALIC)


def test_standard_widgets_use_the_typeface(qapp):
    for used in (QMenu().font(), QPushButton().font(), QToolTip.font()):
        assert QFontInfo(used).family().startswith("Manrope")


def test_no_text_is_under_12_pixels(qapp):
    assert font(Face.SANS, 7).pixelSize() == text_font(Face.SANS, 9).pixelSize() == 12
    assert measure("Ante", 7) == measure("Ante", 12)


@pytest.mark.parametrize(("points", "pixels"), [(7, 14), (9, 14), (16, 21), (22, 29)])
def test_text_follows_the_systems_size(qapp, points, pixels):
    usual = qapp.font()
    qapp.setFont(QFont("Sans", points))
    try:
        assert text_font().pixelSize() == pixels
        assert text_scale() == pytest.approx(pixels / 14)
    finally:
        qapp.setFont(usual)


@pytest.mark.parametrize(("name", "value"), [("package", "no_such_font"), ("file", "Missing")])
def test_a_missing_font_leaves_the_systems_in_its_place(qapp, monkeypatch, name, value):
    monkeypatch.setattr(Face.SERIF, name, value)
    stand_in = fonts.family.__wrapped__(Face.SERIF)
    assert "Source Serif" not in stand_in
    assert QFontMetrics(QFont(stand_in)).horizontalAdvance("Bet") > 0


def test_a_line_is_shortened_only_if_it_does_not_fit(qapp):
    name = "The Harbour Room"
    assert elided(name, measure(name, 22), 22) == name
    assert measure(elided(name, 90, 22), 22) <= 91
