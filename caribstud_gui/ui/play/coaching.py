"""When the coach speaks in each mode, and what it says."""

from dataclasses import dataclass

from ...learn.coach import Advice, Chance
from ...model.money import dollars
from ...model.names import hand_name
from ...model.payout import Decision
from ...model.ranking import HandType, strength
from ...model.view import HandView
from ...storage.settings import CoachMode
from ..text.numbers import average, percent
from ..text.wording import decision_word, tr


@dataclass(frozen=True)
class CoachNote:
    verdict: str
    values: tuple[tuple[str, str], ...]
    chances: tuple[Chance, ...]
    reason: str

    @property
    def text(self) -> str:
        values = (f"{label}: {amount}." for label, amount in self.values)
        chances = (f"{chance.label}: {percent(chance.share)}." for chance in self.chances)
        return " ".join((tr("Coach: {0}.").format(self.verdict), *values, *chances, self.reason))


def note_for(hand: HandView, advice: Advice, mode: CoachMode, asked: bool) -> CoachNote | None:
    """The full odds when they are `asked` for or always shown; otherwise only a mistake's cost."""
    better = decision_word(hand.rules, advice.best)
    values = (
        (tr("Bet, on average"), average(advice.bet_value)),
        (hand.rules.fold_word, average(advice.fold_value)),
    )
    if asked or (mode is CoachMode.SHOW and not hand.settlement):
        verdict = tr("{0} was best") if hand.settlement else tr("{0} is best")
        return CoachNote(verdict.format(better), values, advice.chances, advice.reason)
    cost = advice.cost(hand.settlement.decision) if hand.settlement else 0
    if not cost or mode is CoachMode.OFF:
        return None
    lost = ((tr("Mistake's average cost"), _cost(cost)),)
    return CoachNote(tr("{0} was better").format(better), lost, (), advice.reason)


def warning_for(hand: HandView, advice: Advice, mode: CoachMode, decision: Decision) -> str:
    """What to ask before `decision` is played, if anything."""
    held, cost = strength(hand.player), advice.cost(decision)
    made_hand_folded = decision is Decision.FOLD and held.type >= HandType.PAIR
    if not cost or not (mode is CoachMode.WARN or (mode is CoachMode.REVIEW and made_hand_folded)):
        return ""
    if decision is Decision.BET:
        sentence = tr("Betting this hand costs {cost} on average.")
    elif held.type is HandType.PAIR:
        sentence = tr("Folding this pair costs {cost} on average.")
    else:
        sentence = tr("Folding this hand costs {cost} on average.")
    return f"{sentence.format(cost=_cost(cost))}\n\n{hand_name(held)}. {advice.reason}"


def _cost(cents: float) -> str:
    return dollars(cents, always_cents=True) if round(cents) else tr("under a cent")
