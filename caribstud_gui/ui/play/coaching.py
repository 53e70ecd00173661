"""When the coach speaks in each mode, and what it says."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...model.plays import Decision, Exchange, Play
from ...model.ranking import HandType, deciding_cards, strength
from ...model.view import BoxView
from ...storage.settings import CoachMode
from ...words.catalogue import tr
from ...words.names import decision_word, hand_phrase, rank_name
from ...words.numbers import listed, money_text
from ..text.wording import CoachNote

if TYPE_CHECKING:  # An empty table opens sooner without the coach.
    from ...coach.advice import Advice


def note_for(hand: BoxView, advice: Advice, mode: CoachMode, asked: bool) -> CoachNote | None:
    """The full odds when they are `asked` for or always shown; otherwise only what was given up."""
    if asked or (mode is CoachMode.SHOW and not hand.settlement):
        return full_note(advice, past=bool(hand.settlement))
    if not hand.settlement or mode is CoachMode.OFF:
        return None
    decision = hand.settlement.decision
    made = reversed(advice.made(decision))
    # Of two decisions, the note is about a mistake before an exception, and then the dearer.
    worst, play = max(made, key=lambda m: (m[0].is_mistake(m[1]), m[0].cost(m[1])))
    return _review(worst, play, advice.hand_cost(decision)) if worst.cost(play) else None


def full_note(advice: Advice, *, past: bool = False) -> CoachNote:
    best, exchange = advice.best, advice.best_exchange
    plays: list[Play] = [Decision.FOLD, Decision.BET, *([exchange] if exchange else [])]
    plays.sort(key=advice.values.__getitem__, reverse=True)
    if isinstance(best, Exchange):
        verdict = tr("Buying was best") if past else tr("Buying is best")
    else:
        verdict = tr("{play} was best") if past else tr("{play} is best")
        verdict = verdict.format(play=decision_word(advice.rules, best))
    by_card = {card: Exchange.of(card) for card in advice.player if exchange and not past}
    return CoachNote(
        verdict,
        tuple((play_label(advice, play), value_text(advice, play)) for play in plays),
        () if isinstance(best, Exchange) else advice.chances,
        advice.reason,
        advice.rule_text,
        best_row=0,
        lit=advice.key_cards,
        card_values=tuple((card, value_text(advice, play)) for card, play in by_card.items()),
        discard=min(best.cards) if isinstance(best, Exchange) else None,
    )


def warning_for(hand: BoxView, advice: Advice, mode: CoachMode, play: Play) -> str:
    """What to ask before `play` is made, if anything."""
    held = strength(hand.cards)
    broken = isinstance(play, Exchange) and play.cards & deciding_cards(hand.cards)
    given_up = play is Decision.FOLD or broken
    dear = given_up and held.type >= HandType.PAIR
    asks = mode is CoachMode.WARN or (mode is CoachMode.REVIEW and dear)
    if not asks or not advice.is_mistake(play):
        return ""
    if isinstance(play, Exchange):
        sentence = tr("Replacing this card costs {cost} on average.")
    elif play is Decision.BET:
        sentence = tr("Betting this hand costs {cost} on average.")
    elif held.type is HandType.PAIR:
        sentence = tr("Folding this pair costs {cost} on average.")
    else:
        sentence = tr("Folding this hand costs {cost} on average.")
    cost = sentence.format(cost=cost_text(advice, advice.cost(play)))
    holding = tr("You have {hand}.").format(hand=hand_phrase(held))
    return f"{cost}\n\n{holding} {advice.rule_text} {advice.reason}"


def play_label(advice: Advice, play: Play) -> str:
    if isinstance(play, Exchange):
        ranks = listed(rank_name(card.rank) for card in sorted(play.cards, reverse=True))
        return tr("Buy, for the {rank}").format(rank=ranks)
    return tr("Bet, on average") if play is Decision.BET else decision_word(advice.rules, play)


def value_text(advice: Advice, play: Play) -> str:
    return money_text(advice.rules.currency, advice.values[play], signed=True, always_cents=True)


def cost_text(advice: Advice, hundredths: float) -> str:
    """A cost too small to show is never shown as nothing."""
    currency = advice.rules.currency
    if hundredths > currency.coin / 2:
        return money_text(currency, hundredths, always_cents=True)
    return tr("under {amount}").format(amount=money_text(currency, currency.coin))


def _review(advice: Advice, play: Play, cost: float) -> CoachNote:
    label, best, bought = tr("Mistake's average cost"), advice.best, isinstance(play, Exchange)
    if not advice.is_mistake(play):
        verdict, label = tr("A rare exception"), tr("Given up, on average")
    elif isinstance(best, Exchange):
        verdict = tr("Wrong card given up") if bought else tr("Buying was better")
    elif bought:
        verdict = tr("Not buying was better")
    else:
        verdict = tr("{play} was better").format(play=decision_word(advice.rules, best))
    lost = ((label, cost_text(advice, cost)),)
    return CoachNote(verdict, lost, (), advice.reason, advice.rule_text, lit=advice.key_cards)
