"""A test that is not finished, kept so that it can be resumed. Each table has its own."""

import json
from contextlib import suppress

from ..model.plays import Decision, Play
from ..model.rules import Rules
from ..storage.save.save import Save
from ..words.typed_cards import parse_cards
from .documents import UNREADABLE
from .exam import HANDS
from .rounds import Drill, Question, Round, Spot, question_for

_KIND = "open test"


def store(save: Save, rules: Rules, played: Round) -> None:
    """A finished test leaves nothing to resume."""
    spots = [each.spot.record() for each in played.questions if isinstance(each, Question)]
    plays = [_written(answer.choice) for answer in played.answers]
    text = "" if played.finished else json.dumps({"hands": spots, "plays": plays})
    save.store_document(_KIND, rules.name, text)


def load(save: Save, rules: Rules) -> Round | None:
    """None too if the table has since begun or ceased to sell a card."""
    text = save.document(_KIND, rules.name)
    with suppress(*UNREADABLE):
        record = json.loads(text or "")
        spots, plays = list(map(Spot.read, record["hands"])), list(map(_read, record["plays"]))
        if len(plays) < len(spots) == HANDS and all(s.buying == rules.sells_card for s in spots):
            questions = [question_for(rules, spot) for spot in spots]
            played = Round(Drill.TEST, list(questions))
            for question, play in zip(questions, plays, strict=False):
                if play not in question.advice.values:
                    return None
                played.answer(play)
            return played
    return None


def _written(play: Play | int) -> str:
    return play.value if isinstance(play, Decision) else str(play)


def _read(text: str) -> Play:
    with suppress(ValueError):
        return Decision(text)
    return parse_cards(text, 1)[0]
