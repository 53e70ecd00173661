"""Reading the pixels of what has been drawn."""

import numpy as np
from PySide6.QtGui import QColor, QImage


def rgba(pixmap):
    """Rows of pixels, each of four whole numbers."""
    image = pixmap.toImage().convertToFormat(QImage.Format.Format_RGBA8888)
    shape = image.height(), image.width(), 4
    return np.frombuffer(image.constBits(), np.uint8).reshape(shape).astype(int)


def luminance(pixels):
    """As WCAG defines it."""
    value = np.asarray(pixels)[..., :3] / 255
    linear = np.where(value <= 0.04045, value / 12.92, ((value + 0.055) / 1.055) ** 2.4)
    return linear @ (0.2126, 0.7152, 0.0722)


def contrast(first, second):
    """WCAG's ratio, from 1 to 21. Its level AA asks 4.5 of text and 3 of a control's edge."""
    dark, light = sorted(luminance(QColor(colour).getRgb()) for colour in (first, second))
    return (light + 0.05) / (dark + 0.05)


def share_changed(one, other):
    return (np.abs(one - other).max(axis=2) > 40).mean()
