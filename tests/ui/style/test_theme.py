from PySide6.QtGui import QColor

from caribstud_gui.ui.style import theme


def luminance(colour):
    linear = [
        v / 12.92 if v <= 0.04045 else ((v + 0.055) / 1.055) ** 2.4
        for v in QColor(colour).getRgbF()
    ]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]


def test_every_ink_reads_on_its_backgrounds():
    inks = (
        theme.CREAM,
        theme.MUTED,
        theme.GOLD,
        theme.SKY,
        theme.CORAL,
        theme.MINT,
        theme.DISABLED,
    )
    pairs = [
        (ink, ground)
        for ink in inks
        for ground in (theme.NIGHT, theme.CHROME, theme.RAISED, theme.PANEL)
    ]
    pairs += [(theme.GOLD, theme.INK), (theme.SKY, theme.INK), (theme.FELT_PRINT, theme.FELT_LIGHT)]
    for light, dark in pairs:
        assert (luminance(light) + 0.05) / (luminance(dark) + 0.05) >= 4.5, (light, dark)
