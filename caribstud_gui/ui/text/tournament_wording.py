"""What the table says in a tournament. "You" is the person at the computer."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from ...model.cards import Cards
from ...model.events import Event, Step
from ...model.plays import Decision
from ...model.standings import Entrant, Stage, Standings
from ...model.table import Action
from ...model.view import TableView
from ...words.catalogue import tr
from ...words.numbers import listed, money_in, money_text, number_text
from ...words.players import player_name
from . import wording
from .result_wording import among_friends, dealer_had, named_net, round_announcement
from .wording import read_out

LAST_HANDS = 3  # In which the arithmetic is given.


class Gap(NamedTuple):
    words: str
    figures: str

    def __str__(self) -> str:
        return read_out(self.words, self.figures)


def hand_count(seen: Standings) -> str:
    numbers = {"number": number_text(seen.hand), "count": number_text(seen.length)}
    return tr("Hand {number} of {count}").format(**numbers)


def standings_read_out(seen: Standings) -> str:
    def line(player: Entrant) -> str:
        words = (
            tr("{place}. {name}, {chips}, out") if player.out else tr("{place}. {name}, {chips}")
        )
        chips = money_text(seen.rules.currency, player.chips)
        name = player_name(player.owner)
        return words.format(place=number_text(player.place), name=name, chips=chips)

    return read_out(*map(line, seen.ranked))


def gap_of(seen: Standings) -> Gap | None:
    """Against the best of the others, in the last hands."""
    if seen.hands_left > LAST_HANDS or seen.stage is Stage.FINISHED or seen.own.out:
        return None
    if seen.stage is Stage.RESULT and len(seen.people) > 1:  # It is nobody's turn to be "you".
        return None
    own, rival, money = seen.own.chips, seen.rivals[0], money_in(seen.rules.currency)
    words = tr("You are level with {name}")
    if own > rival.chips:
        words = tr("You are {amount} ahead of {name}")
    elif own < rival.chips:
        words = tr("You are {amount} behind {name}")
    return Gap(
        words.format(amount=money(abs(own - rival.chips)), name=player_name(rival.owner)),
        tr("{yours} against {theirs}").format(yours=money(own), theirs=money(rival.chips)),
    )


def winner_words(seen: Standings) -> str:
    winners = [player.owner for player in seen.players if player.place == 1]
    if len(winners) > 1:
        return tr("First place is shared: {names}").format(names=listed(map(player_name, winners)))
    if not (winners[0].name or winners[0].style):
        return tr("You win the tournament")
    return tr("{name} wins the tournament").format(name=player_name(winners[0]))


def hand_over_words(seen: Standings) -> str:
    return tr("Pass the computer to {name}").format(name=player_name(seen.viewer))


def next_step(view: TableView) -> str:
    """For the status bar."""
    seen = view.tournament
    assert seen
    if seen.passing:
        return " ".join((read_out(hand_over_words(seen)), tr("Then press Enter.")))
    if seen.stage is Stage.FINISHED:
        return " ".join((read_out(winner_words(seen)), tr("Press Enter for the podium.")))
    if seen.watching:
        return tr("You are out. Enter shows the next hand, and E skips to the end.")
    if seen.stage is Stage.RESULT:
        return " ".join((str(gap_of(seen) or ""), tr("Press Enter for the next hand."))).strip()
    if seen.stage is Stage.DECISIONS or Action.DEAL not in view.legal:
        return wording.next_step(view)
    step = tr("Press Enter to place {amount}, or choose chips with 1 to 4.")
    return step.format(amount=money_text(view.rules.currency, view.to_deal.ante))


def news(view: TableView, held: Cards, events: Sequence[Event]) -> list[str]:
    """What a screen reader says as the table comes to rest. `held` is the cards that are up."""
    seen, hand = view.tournament, view.hand
    assert seen
    said = []
    if hand and any(event.step is Step.BUY and event.seat == hand.seat for event in events):
        said.append(wording.purchase_announcement(hand))
        if not hand.settlement:
            return said
    settled = [box for box in (*view.hands, *view.others) if box.settlement]
    if hand and hand.settlement and not among_friends(view):
        said.append(round_announcement(view, held, full=False, bare=False))
        settled.remove(hand)
    elif settled:
        said.append(dealer_had(settled[0]))
    elif hand and held:
        said.append(wording.deal_announcement(hand, held))
    said += [read_out(named_net(box)) for box in settled]
    return [*said, _situation(seen)]


def _situation(seen: Standings) -> str:
    if seen.passing:
        return ""
    if seen.stage is Stage.DECISIONS:
        # All of them: some were placed after the person's own.
        return _moves(seen, (each for each in seen.rivals if each.ante))
    if seen.stage is not Stage.ANTES:
        return standings_read_out(seen)
    own = tr("You have {chips}, in place {place}.").format(
        chips=money_text(seen.rules.currency, seen.own.chips), place=number_text(seen.own.place)
    )
    antes = _moves(seen, (each for each in seen.players if each.ante))
    return " ".join(filter(None, [read_out(hand_count(seen)), str(gap_of(seen) or own), antes]))


def _moves(seen: Standings, players: Iterable[Entrant]) -> str:
    sentences = {
        None: tr("{name} antes {amount}."),
        Decision.BET: tr("{name} bets, on an ante of {amount}."),
        Decision.FOLD: tr("{name} gives up an ante of {amount}."),
    }
    money = money_in(seen.rules.currency)
    return " ".join(
        sentences[each.decision].format(name=player_name(each.owner), amount=money(each.ante))
        for each in players
    )
