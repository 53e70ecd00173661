"""When the coach speaks in each mode, and what it says."""

from ...coach.advice import Advice, Verdict
from ...model.cards import Card
from ...model.plays import Decision, Play
from ...model.ranking import HandType, deciding_cards, strength
from ...model.view import BoxView
from ...storage.settings import CoachMode
from ...words.catalogue import tr
from ...words.names import decision_word, hand_name, rank_name
from ...words.numbers import money_text
from ..text.coach_note import CoachNote


def note_for(hand: BoxView, advice: Advice, mode: CoachMode, asked: bool) -> CoachNote | None:
    """The full odds when they are `asked` for or always shown; otherwise only what was given up."""
    if asked or (mode is CoachMode.SHOW and not hand.settlement):
        return full_note(advice, past=bool(hand.settlement))
    if not hand.settlement or mode is CoachMode.OFF:
        return None
    decision = hand.settlement.decision
    made: list[tuple[Advice, Play]] = [(advice, decision)]
    if advice.earlier and advice.given_up:
        made.append((advice.earlier, advice.given_up))
    # Of two decisions, the note is about a mistake before an exception, and then the dearer.
    worst, play = max(made, key=lambda m: (m[0].verdict(m[1]) is Verdict.MISTAKE, m[0].cost(m[1])))
    return _review(worst, play, advice.hand_cost(decision)) if worst.cost(play) else None


def full_note(advice: Advice, *, past: bool = False) -> CoachNote:
    verdict = tr("{0} was best") if past else tr("{0} is best")
    discard = advice.best_discard
    plays: list[Play] = [Decision.FOLD, Decision.BET, *([discard] if discard else [])]
    plays.sort(key=advice.values.__getitem__, reverse=True)
    return CoachNote(
        verdict.format(play_word(advice, advice.best)),
        tuple((play_label(advice, play), value_text(advice, play)) for play in plays),
        () if isinstance(advice.best, Card) else advice.chances,
        advice.reason,
        advice.rule_text,
        best_row=0,
        lit=advice.key_cards,
        card_values=tuple((c, value_text(advice, c)) for c in advice.buy_values if not past),
        discard=advice.best if isinstance(advice.best, Card) else None,
    )


def warning_for(hand: BoxView, advice: Advice, mode: CoachMode, play: Play) -> str:
    """What to ask before `play` is made, if anything."""
    held = strength(hand.player)
    given_up = play is Decision.FOLD or play in deciding_cards(hand.player)
    asks = mode is CoachMode.WARN or (
        mode is CoachMode.REVIEW and given_up and held.type >= HandType.PAIR
    )
    if not asks or advice.verdict(play) is not Verdict.MISTAKE:
        return ""
    if isinstance(play, Card):
        sentence = tr("Replacing this card costs {cost} on average.")
    elif play is Decision.BET:
        sentence = tr("Betting this hand costs {cost} on average.")
    elif held.type is HandType.PAIR:
        sentence = tr("Folding this pair costs {cost} on average.")
    else:
        sentence = tr("Folding this hand costs {cost} on average.")
    cost = sentence.format(cost=cost_text(advice, advice.cost(play)))
    return f"{cost}\n\n{hand_name(held)}. {advice.rule_text} {advice.reason}"


def play_word(advice: Advice, play: Play) -> str:
    return tr("Buying") if isinstance(play, Card) else decision_word(advice.rules, play)


def play_label(advice: Advice, play: Play) -> str:
    if isinstance(play, Card):
        return tr("Buy, for the {rank}").format(rank=rank_name(play.rank))
    return tr("Bet, on average") if play is Decision.BET else advice.rules.fold_word


def value_text(advice: Advice, play: Play) -> str:
    return money_text(advice.rules.currency, advice.values[play], signed=True, always_cents=True)


def cost_text(advice: Advice, hundredths: float) -> str:
    """A cost too small to show is never shown as nothing."""
    currency = advice.rules.currency
    if hundredths > currency.coin / 2:
        return money_text(currency, hundredths, always_cents=True)
    return tr("under {coin}").format(coin=money_text(currency, currency.coin))


def _review(advice: Advice, play: Play, cost: float) -> CoachNote:
    if advice.verdict(play) is Verdict.RARE_EXCEPTION:
        verdict, label = tr("A rare exception"), tr("Given up, on average")
    else:
        label = tr("Mistake's average cost")
        if isinstance(play, Card) and isinstance(advice.best, Card):
            verdict = tr("Wrong card given up")
        elif isinstance(play, Card):
            verdict = tr("Not buying was better")
        else:
            verdict = tr("{0} was better").format(play_word(advice, advice.best))
    lost = ((label, cost_text(advice, cost)),)
    return CoachNote(verdict, lost, (), advice.reason, advice.rule_text, lit=advice.key_cards)
