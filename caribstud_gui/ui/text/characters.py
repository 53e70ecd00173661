"""How the tournament's characters are described, and what they say."""

from typing import NamedTuple

from ...model.plays import Decision
from ...model.standings import Entrant, Stage
from ...model.strategy import Style
from ...model.view import TableView
from ...tournament.characters import RANKED
from ...words.catalogue import pgettext, tr
from ...words.numbers import number_text

_QUIET_HANDS = 3  # An ante gets a remark once in so many hands, until the last ones.


class _Lines(NamedTuple):
    ahead: str
    behind: str
    won: str
    lost: str


def manner(style: Style) -> str:
    return {
        Style.TIMID: tr("Always antes the minimum, whatever the standings."),
        Style.CAREFUL: tr("Antes a tenth of the chips left, whatever the standings."),
        Style.DAREDEVIL: tr("Antes the most allowed, and bets on every hand."),
        Style.HOPEFUL: tr("Antes a little more on every hand."),
        Style.STEADY: tr("Waits for the second half, then guards a lead or goes after one."),
        Style.BY_THE_BOOK: tr("Weighs every stack and ante at the table, on every hand."),
    }[style]


def strength_words(style: Style) -> str:
    numbers = {"rank": number_text(RANKED.index(style) + 1), "count": number_text(len(RANKED))}
    return tr("Strength {rank} of {count}.").format(**numbers)


def portrait_name(key: str) -> str:
    return {
        "yacht": pgettext("a portrait", "Yacht"),
        "palm": pgettext("a portrait", "Palm tree"),
        "lighthouse": pgettext("a portrait", "Lighthouse"),
        "hibiscus": pgettext("a portrait", "Hibiscus"),
        "anchor": pgettext("a portrait", "Anchor"),
        "starfish": pgettext("a portrait", "Starfish"),
        "whale": pgettext("a portrait", "Whale"),
        "compass": pgettext("a portrait", "Compass"),
        "fish": pgettext("a portrait", "Fish"),
        "shell": pgettext("a portrait", "Shell"),
    }[key]


def remark(view: TableView) -> tuple[Entrant, str] | None:
    """Who speaks, and what. It follows from the standings and results, so it tells nothing."""
    seen = view.tournament
    assert seen
    if seen.stage is Stage.ANTES and (seen.hand % _QUIET_HANDS == 0 or seen.hands_left <= 2):
        for player in reversed(seen.players):
            if player.ante and player.owner.style:
                lines = _lines(player.owner.style)
                return player, lines.ahead if player.place == 1 else lines.behind
    swings = [
        (abs(box.settlement.bet), box.seat, box.settlement.net, box.owner)
        for box in view.others
        if box.owner.style and box.decision is Decision.BET and box.settlement
    ]
    swing, _, net, owner = max(swings, default=(0, 0, 0, seen.viewer))
    if not (swing and owner.style):
        return None
    return seen.of(owner), _lines(owner.style).won if net > 0 else _lines(owner.style).lost


def _lines(style: Style) -> _Lines:
    return {
        Style.TIMID: _Lines(
            tr("Me? In front?"), tr("Just a little one."), tr("Oh! Was that me?"), tr("I knew it.")
        ),
        Style.CAREFUL: _Lines(
            tr("Patience, my dear."), tr("One tenth, as ever."), tr("Very tidy."), tr("How rude.")
        ),
        Style.DAREDEVIL: _Lines(
            tr("Catch me if you can!"), tr("Full sail!"), tr("Ha! Never in doubt."), tr("Ouch!")
        ),
        Style.HOPEFUL: _Lines(
            tr("What a view!"), tr("I like this sunset."), tr("Lovely!"), tr("Oh, so close.")
        ),
        Style.STEADY: _Lines(
            tr("Steady as she goes."), tr("All in good time."), tr("That will do."), tr("So be it.")
        ),
        Style.BY_THE_BOOK: _Lines(
            tr("I have done my sums."),
            tr("I can count that gap."),
            tr("As calculated."),
            tr("Right play, wrong cards."),
        ),
    }[style]
