"""When the coach speaks in each mode, and what it says."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...model.cards import HAND_SIZE
from ...model.plays import Decision, Exchange, Play
from ...model.ranking import HandType, deciding_cards, strength
from ...model.view import BoxView
from ...storage.settings import CoachMode
from ...words.catalogue import ngettext, tr
from ...words.costs import cost_in
from ...words.names import decision_word, rank_name
from ...words.numbers import money_text, number_text
from ..text.wording import CoachBar, CoachNote

if TYPE_CHECKING:  # An empty table opens sooner without the coach.
    from ...coach.advice import Advice


def note_for(hand: BoxView, advice: Advice, mode: CoachMode, asked: bool) -> CoachNote | None:
    """The full odds when they are `asked` for or always shown; otherwise only what was given up."""
    if asked or (mode is CoachMode.SHOW and not hand.settlement):
        # A bet that a purchase committed to was no decision.
        chosen = advice.earlier if advice.committed and advice.earlier else advice
        return full_note(chosen, past=bool(hand.decision))
    if not hand.settlement or mode is CoachMode.OFF:
        return None
    decision = hand.settlement.decision
    made = reversed(advice.made(decision))
    # Of two decisions, the note is about a mistake before an exception, and then the dearer.
    worst, play = max(made, key=lambda m: (m[0].is_mistake(m[1]), m[0].cost(m[1])))
    return _review(worst, play, advice.hand_cost(decision)) if worst.cost(play) else None


def full_note(advice: Advice, *, past: bool = False) -> CoachNote:
    best = advice.best
    if not isinstance(best, Exchange):
        verdict = tr("{play} was best") if past else tr("{play} is best")
        verdict = verdict.format(play=decision_word(advice.rules, best))
    elif len(best.cards) == HAND_SIZE:
        verdict = tr("Five new cards were best") if past else tr("Five new cards are best")
    else:
        verdict = tr("Buying was best") if past else tr("Buying is best")
    for_sale = advice.player if advice.may_buy and not past else ()
    return _note(advice, verdict, advice.plays_that_matter)._replace(
        chances=() if isinstance(best, Exchange) else advice.chances,
        card_values=tuple((card, value_text(advice, Exchange.of(card))) for card in for_sale),
        best=None if past else best,
    )


def may_ask(hand: BoxView, mode: CoachMode, play: Play) -> bool:
    """Whether `play` would be questioned if it were a mistake. It counts nothing."""
    broken = isinstance(play, Exchange) and bool(play.cards & deciding_cards(hand.cards))
    dear = (play is Decision.FOLD or broken) and strength(hand.cards).type >= HandType.PAIR
    return mode is CoachMode.WARN or (mode is CoachMode.REVIEW and dear)


def warning_for(hand: BoxView, advice: Advice, mode: CoachMode, play: Play) -> str:
    """What to ask before `play` is made, if anything; then, after a blank line, why."""
    if not may_ask(hand, mode, play) or not advice.is_mistake(play):
        return ""
    if isinstance(play, Exchange) and len(play.cards) > 1:
        sentence = tr("Replacing these cards costs {cost} on average.")
    elif isinstance(play, Exchange):
        sentence = tr("Replacing this card costs {cost} on average.")
    elif play is Decision.BET:
        sentence = tr("Betting this hand costs {cost} on average.")
    elif strength(hand.cards).type is HandType.PAIR:
        sentence = tr("Folding this pair costs {cost} on average.")
    else:
        sentence = tr("Folding this hand costs {cost} on average.")
    return f"{sentence.format(cost=cost_text(advice, advice.cost(play)))}\n\n{advice.sentence}"


def play_label(advice: Advice, play: Play) -> str:
    if not isinstance(play, Exchange):
        return decision_word(advice.rules, play)
    n = len(play.cards)
    if n == 1:
        return tr("Buy, for the {rank}").format(rank=rank_name(min(play.cards).rank))
    return ngettext("Change {n} card", "Change {n} cards", n).format(n=number_text(n))


def value_text(advice: Advice, play: Play) -> str:
    return money_text(advice.rules.currency, advice.values[play], signed=True, always_cents=True)


def cost_text(advice: Advice, hundredths: float) -> str:
    return cost_in(advice.rules.currency, hundredths)


def _review(advice: Advice, play: Play, cost: float) -> CoachNote:
    lost, best = tr("That mistake cost {cost} on average."), advice.best
    if not advice.is_mistake(play):
        verdict, lost = tr("A rare exception"), tr("That gave up {cost} on average.")
    elif isinstance(best, Exchange) and len(best.cards) == HAND_SIZE:
        verdict = tr("Five new cards were better")
    elif isinstance(best, Exchange):
        verdict = tr("Buying was better")
        if isinstance(play, Exchange):
            one_each = len(play.cards) == len(best.cards) == 1
            verdict = tr("Wrong card given up") if one_each else tr("Wrong cards given up")
    elif isinstance(play, Exchange):
        verdict = tr("Not buying was better")
    else:
        verdict = tr("{play} was better").format(play=decision_word(advice.rules, best))
    note = _note(advice, verdict, [best, play])
    return note._replace(detail=f"{lost.format(cost=cost_text(advice, cost))} {note.detail}")


def _note(advice: Advice, verdict: str, plays: list[Play]) -> CoachNote:
    """`plays` has the best first."""
    largest = max(abs(advice.values[play]) for play in plays) or 1
    bars = tuple(
        CoachBar(
            play_label(advice, play),
            value_text(advice, play),
            float(abs(advice.values[play]) / largest),
            best=play == plays[0],
        )
        for play in plays
    )
    sentence, lit = advice.sentence, advice.key_cards
    detail = " ".join(text for text in (advice.rule_text, advice.reason) if text != sentence)
    small = [card for card in (*advice.telling_cards, advice.up) if card in lit]
    cards = tuple(small) if advice.seen_decides and len(small) < HAND_SIZE else ()
    return CoachNote(verdict, bars, sentence, detail, cards=cards, lit=lit)
