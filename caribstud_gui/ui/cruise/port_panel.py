"""The panel beside the chart: the chosen stop, its three tasks and its card back."""

from collections.abc import Collection

from PySide6.QtCore import QPointF, QRectF, Signal
from PySide6.QtGui import QFocusEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from ...cruise.logbook import TASKS, Logbook, ShellTask, TaskRecord
from ...cruise.stops import Stop
from ...model.round import Owner
from ...model.rules import Rules
from ...words.catalogue import tr
from ...words.players import nickname
from ..felt.plan import around
from ..felt.room.people import Feeling, Mood, Pose, dealer_box, paint_dealer
from ..felt.room.room import paint_panorama
from ..felt.sprites.fitting import CENTRE, RIGHT, fitted, write, write_wrapped
from ..felt.tournament.portraits import draw_portrait
from ..style import theme
from ..style.art import CARD_ASPECT, CARD_CORNER
from ..style.fonts import Face
from ..style.lettering import CAPTION_TRACKING, headline, measure
from ..style.looks import look_named
from ..style.ornament import flourish, pill, pill_width, plaque, stepped, tick
from ..style.paint import (
    brass,
    fill,
    halo,
    inset,
    placed,
    pool,
    rounded,
    rule,
    shadow,
    stroke,
    tint,
    vertical,
)
from ..style.pixmaps import PIXMAPS
from ..text.plain import no_mnemonic, plain_tooltip
from ..text.ports import port_name
from ..text.wording import read_out
from ..widgets.metrics import Metrics
from ..widgets.screen import DrawnButton
from . import words
from .marks import draw_cached, draw_shell

_SIDE, _LEAST_PICTURE, _GOOD_PICTURE = 16, 70, 150
_OPPONENTS, _HEADING, _MOST_EASE = 110, 24, 14


class PortPanel(QWidget):
    """With little height it does without its picture, and then without the opponents' faces."""

    def __init__(self, parent: QWidget, stop: Stop, rules: Rules) -> None:
        super().__init__(parent)
        self.tasks = {task: TaskButton(self, task) for task in TASKS}
        self.play = ChartButton(self, "cruisePlay", primary=True)
        self._stop, self._rules, self._log = stop, rules, Logbook()
        self._metrics = Metrics()
        self._boxes: dict[str, QRectF] = {}

    def show_stop(
        self,
        stop: Stop,
        rules: Rules,
        log: Logbook,
        chosen: ShellTask,
        under_way: Collection[ShellTask],
    ) -> None:
        self._stop, self._rules, self._log = stop, rules, log
        reached = log.is_open(stop.port)
        for task, button in self.tasks.items():
            button.setEnabled(reached)
            record = log.of(stop.port, task)
            button.show_task(stop, rules, record, task in under_way, reached and task is chosen)
        self.play.setEnabled(reached)
        if reached:
            fresh = tr("Play again") if log.of(stop.port, chosen).won else tr("Play")
            self.play.say(tr("Resume") if chosen in under_way else fresh, tr("Enter"))
        else:
            self.play.say(words.closed(stop.port))
        reward = words.reward(stop.port, log)
        self.play.setAccessibleDescription(read_out(self.tasks[chosen].text(), *reward))
        self.update()

    def least_height(self, m: Metrics) -> float:
        return sum(self._heights(m).values()) + m(26)

    def arrange(self, box: QRectF, m: Metrics) -> None:
        self.setGeometry(box.toRect())
        self._metrics = self.play.metrics = m
        heights, spare = self._heights(m), box.height() - self.least_height(m)
        for part, wanted in (("opponents", _OPPONENTS), ("heading", _HEADING)):
            if spare >= m(wanted):
                heights[part], spare = m(wanted), spare - m(wanted)
        top, eased = m(12), ("name", *TASKS, "reward", "play")
        if spare >= m(_LEAST_PICTURE):  # The picture has first claim, and also takes the last.
            ease = min(max(0, spare - m(_GOOD_PICTURE)) / len(eased), m(_MOST_EASE))
            heights["picture"] = spare - ease * len(eased)
        else:
            ease = spare / len(eased)
        for part, height in heights.items():
            tall = height + ease * (part in eased)
            self._boxes[part] = QRectF(m(_SIDE), top, box.width() - 2 * m(_SIDE), tall)
            top += tall
        for task, button in self.tasks.items():
            button.metrics = m
            button.setGeometry(self._boxes[task].adjusted(-m(4), 0, m(4), 0).toRect())
        self.play.setGeometry(self._boxes["play"].toRect())
        self.update()

    def _heights(self, m: Metrics) -> dict[str, float]:
        """The least of each part, from the top down."""
        task = m.text(16) * 1.35 + m.text(13.5) * 1.35 + m(22)
        return {
            "picture": 0,
            "name": m.text(32) * 1.3 + m.text(14) * 1.6,
            "opponents": 0,
            "heading": 0,
            **dict.fromkeys(TASKS, task),
            "reward": max(m(74), m.text(14) * 4.4),
            "play": m.text(20) * 1.6 + m(22),
        }

    def paintEvent(self, event: QPaintEvent) -> None:
        port, log = self._stop.port, self._log
        key = "port", port, log.shells_at(port), self._metrics, tr("Your opponents")
        picture = PIXMAPS.get(key, self.size(), self.devicePixelRatioF(), self._paint, slot="port")
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, picture)

    def _paint(self, painter: QPainter) -> None:
        m, boxes = self._metrics, self._boxes
        frame = inset(QRectF(self.rect()), 1.5)
        plaque(painter, frame, cut=m(14), shaded=False)
        if boxes["picture"].height():
            wall = inset(frame, 7)
            wall.setBottom(boxes["picture"].bottom() - m(6))
            self._paint_room(painter, wall)
        self._paint_name(painter, boxes["name"])
        if boxes["opponents"].height():
            self._paint_opponents(painter, boxes["opponents"])
        if boxes["heading"].height():
            self._paint_heading(painter, boxes["heading"], tr("Three shells to win"))
        self._paint_reward(painter, boxes["reward"])

    def _paint_room(self, painter: QPainter, wall: QRectF) -> None:
        look, ledge = look_named(self._rules.felt), self._metrics(6)
        with placed(painter, clip=stepped(wall.adjusted(0, 0, 0, 40), self._metrics(14) - 4)):
            paint_panorama(painter, f"rooms/{look.key}", wall)
            paint_dealer(painter, look, Pose(mood=Mood.SMILING), dealer_box(wall))
        edge = QRectF(wall.left(), wall.bottom(), wall.width(), ledge)
        painter.fillRect(edge, brass(edge.top(), edge.bottom()))

    def _paint_name(self, painter: QPainter, box: QRectF) -> None:
        m, x = self._metrics, box.center().x()
        line = QRectF(box.left(), box.bottom() - m.text(14) * 1.8, box.width(), m.text(14) * 1.5)
        y = (box.top() + line.top()) / 2 + m(2)
        name, size, _ = fitted(
            port_name(self._stop.port), box.width() * 0.8, m.text(34), Face.DISPLAY
        )
        pool(painter, x, y, box.width() / 2, size * 1.1, look_named(self._rules.felt).felt[0], 0.35)
        headline(painter, name, x, y, size, tracking=0.02)
        inner = measure(name, size, Face.DISPLAY, 0.02) / 2 + m(16)
        flourish(painter, x, y, inner, max(inner + 12, box.width() / 2 - m(6)))
        about = words.stop_line(self._stop, self._rules)
        write(painter, line, about, m.text(14), Face.SANS, theme.MUTED, CENTRE)

    def _paint_heading(self, painter: QPainter, box: QRectF, title: str) -> None:
        line = QRectF(box.left(), box.top(), box.width(), self._metrics(_HEADING))
        size, y = self._metrics.text(12), line.center().y()
        used = write(
            painter, line, title.upper(), size, Face.HEAVY, theme.GOLD, 0, CAPTION_TRACKING
        )
        rule(
            painter,
            min(line.left() + used + 10, line.right()),
            y,
            line.right(),
            y,
            tint(theme.BRASS, 0.35),
        )

    def _paint_opponents(self, painter: QPainter, box: QRectF) -> None:
        m, styles = self._metrics, self._stop.opponents
        self._paint_heading(painter, box, tr("Your opponents"))
        pitch = box.width() / max(3, len(styles))
        for place, style in enumerate(styles):
            x = box.center().x() + (place - (len(styles) - 1) / 2) * pitch
            face = around(QPointF(x, box.top() + m(_HEADING + 29)), m(58), m(58))
            draw_portrait(painter, Owner(style=style), face, Feeling.PLEASED)
            name = around(QPointF(x, face.bottom() + m(12)), pitch - 4, m(20))
            write(painter, name, nickname(style), m.text(15), Face.SERIF, align=CENTRE)

    def _paint_reward(self, painter: QPainter, box: QRectF) -> None:
        m, port = self._metrics, self._stop.port
        width, y = (box.height() - m(14)) / CARD_ASPECT, box.center().y()
        card = around(QPointF(), width, width * CARD_ASPECT)
        pool(painter, box.left() + width, y, width * 1.3, box.height() * 0.7, "#3fa9e8", 0.35)
        for across, turn in ((0.66, -10), (1.1, 7)):
            with placed(painter, box.left() + width * across, y, turn):
                shadow(painter, rounded(card, width * CARD_CORNER), 5, 2)
                draw_cached(painter, f"cards/backs/{port}", card)
        title, line = words.reward(port, self._log)
        size, left = m.text(14), box.left() + width * 1.75 + m(12)
        upper = QRectF(left, y - size * 2.1, box.right() - left, size * 2.6)
        write_wrapped(painter, upper, title, m.text(17), Face.SERIF)
        lower = QRectF(left, y + size * 0.3, upper.width(), size * 1.6)
        ink = theme.MINT if port in self._log.backs else theme.MUTED
        write(painter, lower, line, size, ink=ink)


class TaskButton(DrawnButton):
    focused = Signal()

    def __init__(self, parent: QWidget, task: ShellTask) -> None:
        super().__init__(parent, f"{task}Task")
        self._task, self._title, self._note, self._state = task, "", "", ""
        self._won = self._under_way = self._chosen = False

    def show_task(
        self, stop: Stop, rules: Rules, record: TaskRecord, under_way: bool, chosen: bool
    ) -> None:
        task = self._task
        self._title = words.task_title(stop, task, rules)
        self._note = words.task_note(stop, task, rules, record)
        self._state = words.task_state(record, under_way)
        self._won, self._under_way, self._chosen = record.won, under_way, chosen
        self.setText(no_mnemonic(self._title))
        facts = (
            words.task_state(record, False),
            self._state,
            words.task_about(stop, task),
            self._note,
        )
        said = [read_out(fact.rstrip("?？ \u00a0")) for fact in dict.fromkeys(facts) if fact]
        said += [words.opponents(stop)] if task is ShellTask.TOURNAMENT else []
        self.setAccessibleDescription(" ".join(said))
        self.setToolTip(plain_tooltip("\n".join(said)))
        self.update()

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        self.focused.emit()

    def draw(self, painter: QPainter) -> None:
        m, chosen = self.metrics, self._chosen
        face = inset(QRectF(self.rect()), m(4))
        outline, y = rounded(face, m(9)), face.center().y()
        if chosen or self.lit:
            halo(painter, outline, theme.GLOW, m(4), 0.5)
        ground = ("#34382f", "#1c2428") if chosen else ("#172a38", "#0e1c28")
        fill(painter, outline, vertical(face.top(), face.bottom(), *ground))
        stroke(
            painter, outline, theme.GOLD if chosen else tint(theme.BRASS, 0.35), 1 + 0.8 * chosen
        )
        draw_shell(painter, face.left() + m(26), y, m(36), self._won)
        large, small = m.text(16), m.text(13.5)
        room = face.adjusted(m(52), 0, -m(10), 0)
        if self._won and not self._under_way:
            tick(painter, room.right() - m(11), y, m(11))
            room.setRight(room.right() - m(28))
        upper = QRectF(room.left(), y - large * 1.3, room.width(), large * 1.3)
        lower = QRectF(room.left(), y + m(1), room.width(), small * 1.35)
        write(
            painter,
            upper,
            self._title,
            large,
            Face.BOLD,
            theme.CREAM if self.isEnabled() else theme.DISABLED,
        )
        if self._under_way:
            write(painter, lower, self._state, small, Face.BOLD, theme.SKY)
        else:
            used = write(painter, lower, self._note, small, ink=theme.MUTED)
            if (
                not self._won
                and used + measure(self._state, small, Face.BOLD) + m(8) < lower.width()
            ):
                write(painter, lower, self._state, small, Face.BOLD, theme.GOLD, RIGHT)
        self.draw_focus(painter, outline)


class ChartButton(DrawnButton):
    """A pill that grows with the chart."""

    def __init__(self, parent: QWidget, name: str, *, primary: bool = False) -> None:
        super().__init__(parent, name)
        self._primary, self._words, self._key = primary, "", ""

    def say(self, words: str, key: str = "") -> None:
        self._words, self._key = words, key
        self.setText(no_mnemonic(words))
        self.update()

    @property
    def natural_width(self) -> float:
        return pill_width(self._words, self._key, self._size) + self.metrics(4)

    @property
    def _size(self) -> float:
        return self.metrics.text(20 if self._primary and self.isEnabled() else 14)

    def draw(self, painter: QPainter) -> None:
        face = inset(QRectF(self.rect()), self.metrics(4))
        room = face.width() - pill_width("", self._key, self._size) + self._size
        label, size, _ = fitted(self._words, room, self._size, Face.HEAVY)
        pill(
            painter,
            face,
            label,
            self._key,
            primary=self._primary,
            size=size,
            hovered=self.underMouse(),
            pressed=self.isDown(),
            focused=self.hasFocus(),
            enabled=self.isEnabled(),
            glow=False,
        )
