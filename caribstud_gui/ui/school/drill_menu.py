"""The page that offers each drill and the test, with the record so far."""

from collections.abc import Callable, Mapping
from functools import partial

from PySide6.QtWidgets import QWidget

from ...model.cards import from_codes
from ...school import exam
from ...school.challenges import resume_line
from ...school.drill_progress import DrillProgress, Score
from ...school.drills import ROUND_LENGTH
from ...school.rehearsal import HANDS, Rehearsal
from ...school.rounds import Drill, DrillRound, subject_title
from ...school.sprint import SPRINTS
from ...words.catalogue import N_, ngettext, tr
from ...words.numbers import number_text, percent
from ..style import theme
from ..style.fonts import scaled
from ..widgets.tabs import page_column
from .answer_words import best_line, out_of
from .tiles import SchoolTile, TileGrid, section

# The cards on each tile, its title, and what it is about.
_TILES = {
    Drill.ACE_KING: (
        "As Kd Jh",
        N_("Close Ace-King calls"),
        N_("The hands where skill counts, with all three rules mixed."),
    ),
    Drill.BEGINNER: (
        "2c 2d 7s",
        N_("Beginners' traps"),
        N_("Small pairs that look weak, and near misses that look strong."),
    ),
    Drill.MISTAKES: (
        "Ah Qs 9d",
        N_("My mistakes"),
        N_("Bets, folds and purchases that you got wrong, in new suits."),
    ),
    Drill.NAMING: ("8s 8d 8c", N_("Name the hand"), N_("Read five cards at a glance.")),
    Drill.SETTLING: ("Ks Kh Td", N_("Who wins what"), N_("Settle a showdown as a dealer would.")),
    Drill.RULE_1: ("Ac Kh 8d", N_("Rule 1"), N_("Ace-King that matches the dealer's card.")),
    Drill.RULE_2: ("Ad Ks Jc", N_("Rule 2"), N_("Ace-King against an Ace or a King.")),
    Drill.RULE_3: ("Ah Kc Qd", N_("Rule 3"), N_("Ace-King with a Queen and no match.")),
    Drill.DRAWS: ("9h 7h 4h", N_("Buying a card"), N_("Which draws are worth the fee.")),
    Drill.MIXED: (
        "Jd 6c 3h",
        N_("Mixed practice"),
        N_("Every subject, and your weakest most of all."),
    ),
    Drill.SEEN: (
        "9c 9h Qs",
        N_("Several hands"),
        N_("When the cards you have seen change the play."),
    ),
    Drill.FIVE: ("2s 7d Jc", N_("Changing five"), N_("When a whole new hand is worth its fee.")),
    Drill.TEST: (
        "As Ks Qs",
        N_("The test"),
        N_("40 hands with no help, and what your play costs."),
    ),
    Drill.SPRINT: (
        "5d 6d 7d",
        N_("The sprint"),
        N_("Three minutes of ever closer calls. Three wrong end it."),
    ),
    Drill.UNTIMED_SPRINT: (
        "5c 6c 7c",
        N_("Sprint, no clock"),
        N_("The same calls, at your own pace."),
    ),
}
_KEYS = dict(zip(_TILES, "1234567890HATPU", strict=True))
_TRIALS = (Drill.TEST, *SPRINTS)


def drill_tile(drill: Drill, four_colour: bool) -> SchoolTile:
    cards, title, about = _TILES[drill]
    tile = SchoolTile(drill.value, tr(title), tr(about), _KEYS[drill])
    tile.decorate(from_codes(cards), four_colour)
    return tile


class MenuPage(QWidget):
    def __init__(self, four_colour: bool, choose: Callable[[Drill], None]) -> None:
        super().__init__()
        self.tiles = {drill: drill_tile(drill, four_colour) for drill in _TILES}
        for drill, tile in self.tiles.items():
            tile.clicked.connect(partial(choose, drill))
        about = tr("Twenty hands with a dealer who sometimes errs.")
        self.night = SchoolTile("night", tr("Casino night"), about, "N")
        self.night.decorate(from_codes("Kd Ad Kc"), four_colour)
        drills = TileGrid([tile for drill, tile in self.tiles.items() if drill not in _TRIALS], 4)
        trials = TileGrid([*map(self.tiles.__getitem__, _TRIALS), self.night], 4)
        column = page_column(self, top=0)
        column.setSpacing(scaled(5))
        column.addWidget(drills, 3)
        column.addWidget(section(tr("Put it to the test")))
        column.addWidget(trials, 1)

    def show_sprints(self, best: Mapping[Drill, int]) -> None:
        for drill, score in best.items():
            self.tiles[drill].show_record(best_line(score) if score else tr("Not tried yet."))

    def show_night(self, night: Rehearsal | None) -> None:
        if night:
            self.night.show_record(resume_line(night.done, HANDS), theme.GOLD, leading=True)
        else:
            self.night.show_record(tr("On the felt"))

    def show_progress(self, progress: DrillProgress, open_test: DrillRound | None) -> None:
        for drill, tile in self.tiles.items():
            length = exam.HANDS if drill is Drill.TEST else ROUND_LENGTH
            tile.show_record(self._record(progress.scores[drill], length))
        self.tiles[Drill.MISTAKES].show_record(self._mistakes(progress))
        self.tiles[Drill.MISTAKES].setEnabled(bool(progress.waiting()))
        if weakest := progress.subjects.weakest:
            record = tr("Weakest subject:\n{subject}").format(subject=subject_title(weakest))
            self.tiles[Drill.MIXED].show_record(record, theme.GOLD, leading=True)
        if open_test:
            record = resume_line(len(open_test.answers), exam.HANDS)
            self.tiles[Drill.TEST].show_record(record, theme.GOLD, leading=True)

    def _mistakes(self, progress: DrillProgress) -> str:
        due, waiting = len(progress.due()), len(progress.waiting())
        counts = tr("Due now: {due} · Later: {later}\nLearnt: {learnt}").format(
            due=number_text(due),
            later=number_text(waiting - due),
            learnt=number_text(progress.learnt),
        )
        lines = [counts] if waiting or progress.learnt else []
        if not waiting:
            lines.append(tr("No mistakes are waiting."))
        elif not due:
            days = progress.days_to_next()
            soon = {0: tr("The next is due this morning."), 1: tr("The next is due tomorrow.")}
            later = ngettext(
                "The next is due in {days} day.", "The next is due in {days} days.", days
            )
            lines.append(soon.get(days, later).format(days=number_text(days)))
        return "\n".join(lines)

    def _record(self, score: Score, length: int) -> str:
        if not score.answered:
            return tr("Not tried yet.")
        share, count = percent(score.right / score.answered, 0), out_of(score.right, score.answered)
        record = tr("{count} right ({share})").format(count=count, share=share)
        best = tr("Best round: {count}").format(count=out_of(score.best, length))
        return f"{record}\n{best}" if score.rounds else record
