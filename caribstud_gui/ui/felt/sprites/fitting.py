"""Words that keep to their box: they shrink as far as text may, and only then are cut short."""

from PySide6.QtCore import QRectF, QTextBoundaryFinder
from PySide6.QtGui import QPainter

from ...style.fonts import SMALLEST, Face
from ...style.lettering import elided, measure, text
from ...style.paint import Paint
from ...style.theme import CREAM

LEFT, CENTRE, RIGHT = 0.0, 0.5, 1.0
LEADING = 1.25


def fitted_size(words: str, width: float, size: float, face: Face, tracking: float = 0) -> float:
    wanted = measure(words, size, face, tracking)
    return size if wanted <= width else max(SMALLEST, size * width / wanted)


def fits(words: str, width: float, face: Face = Face.SANS, tracking: float = 0) -> bool:
    return measure(words, SMALLEST, face, tracking) <= width + 0.5


def fitted(
    words: str, width: float, size: float, face: Face, tracking: float = 0
) -> tuple[str, float, float]:
    """The words, size and tracking with which one line keeps to `width`."""
    if not fits(words, width, face, tracking):
        tracking = 0
    size = fitted_size(words, width, size, face, tracking)
    return words if fits(words, width, face) else elided(words, width, size, face), size, tracking


def write(
    painter: QPainter,
    box: QRectF,
    words: str,
    size: float,
    face: Face = Face.SANS,
    ink: Paint = CREAM,
    align: float = LEFT,
    tracking: float = 0,
) -> float:
    """One line. Returns the width used."""
    words, size, tracking = fitted(words, box.width(), size, face, tracking)
    x = box.left() + align * box.width()
    return text(painter, words, x, box.center().y(), size, face, ink, align, tracking)


def wrapped(words: str, width: float, size: float, face: Face = Face.SANS) -> list[str]:
    """Qt knows where a line may break: Chinese has no spaces. "Ace-King" stays whole."""
    finder, start = QTextBoundaryFinder(QTextBoundaryFinder.BoundaryType.Line, words), 0
    lines: list[str] = []
    while start < len(words):
        end = finder.toNextBoundary()
        if end < len(words) and words[end - 1] in "-–":
            continue
        piece, start = words[start:end], end
        if lines and measure((lines[-1] + piece).rstrip(), size, face) <= width:
            lines[-1] += piece
        else:
            lines.append(piece)
    return [line.rstrip() for line in lines]


def fitted_lines(words: str, box: QRectF, size: float, face: Face) -> tuple[list[str], float]:
    """Wrapped at the largest size that fits. If none does, the last line is too long."""
    while True:
        lines = wrapped(words, box.width(), size, face)
        room = max(1, int(box.height() / (size * LEADING) + 0.1))
        if len(lines) <= room:
            return lines, size
        if size <= SMALLEST:
            return [*lines[: room - 1], " ".join(lines[room - 1 :])], size
        size = max(SMALLEST, size - 1)


def write_wrapped(
    painter: QPainter,
    box: QRectF,
    words: str,
    size: float,
    face: Face = Face.SANS,
    ink: Paint = CREAM,
    align: float = LEFT,
) -> None:
    lines, size = fitted_lines(words, box, size, face)
    pitch = size * LEADING
    top = box.center().y() - pitch * len(lines) / 2
    for n, line in enumerate(lines):
        row = QRectF(box.left(), top + n * pitch, box.width(), pitch)
        write(painter, row, line, size, face, ink, align)


def write_pair(
    painter: QPainter, row: QRectF, name: str, figure: str, size: float, inks: tuple[Paint, Paint]
) -> None:
    """A name on the left and its figure on the right. The figure has first claim on the room."""
    wanted = measure(name, size) + measure(figure, size, Face.HEAVY) + 6
    size = max(SMALLEST, min(size, size * row.width() / wanted))
    used = write(painter, row, figure, size, Face.HEAVY, inks[1], RIGHT)
    write(painter, row.adjusted(0, 0, -used - 4, 0), name, size, Face.SANS, inks[0])
