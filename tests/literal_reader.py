"""Somebody who has only the printed words of a strategy card, and does just what they say.

It shares no code with the card but the ranking of hands. It knows nothing that it was not told:
without the sentence about made hands, it breaks a flush. An instruction that it does not
understand is an error.
"""

import re
from dataclasses import dataclass
from functools import cache

from caribstud_gui.model.cards import Card
from caribstud_gui.model.plays import Decision, Exchange
from caribstud_gui.model.ranking import HandType, strength

_NAMES = ["Two", "Three", "Four", "Five", "Six", "Seven", "Eight", "Nine", "Ten"]
RANKS = dict(zip([*_NAMES, "Jack", "Queen", "King", "Ace"], range(2, 15), strict=True))
INDICES = dict(zip([*"23456789", "10", *"JQKA"], range(2, 15), strict=True))
JACK, QUEEN, KING, ACE = range(11, 15)
# Best first.
DRAWS = (
    "royal flush",
    "open straight flush",
    "inside straight flush",
    "flush",
    "open straight",
    "inside straight",
)
_RUNS = [{rank if rank > 1 else ACE for rank in range(low, low + 5)} for low in range(1, 11)]
_SETS = {"two pair": HandType.TWO_PAIR, "three of a kind": HandType.THREE_OF_A_KIND}
_DRAW = "|".join(DRAWS)
_DRAWS = rf"(?i:(?:{_DRAW})(?:,? (?:or )?(?:{_DRAW}))*)"
_HAND = r"(?:\w+-){4}\w+"


@dataclass(frozen=True)
class Look:
    """What a player sees in a hand that has a draw, two pair or three of a kind."""

    draw: str  # Empty for none.
    kind: HandType
    ranks: tuple[int, ...]  # As in a Strength.
    lowest_kept: int


@cache
def _draw(ranks, suited, gone):
    fills = [run for run in _RUNS if len(ranks) == 4 and ranks < run and run - ranks != {gone}]
    if suited and _RUNS[-1] in fills:
        return "royal flush"
    kind = (None, "inside straight", "open straight")[len(fills)]
    return (f"{kind} flush" if kind else "flush") if suited else kind


def look(cards, up=None):
    """The best draw, and the lowest card that can go for it. Given `up`, that card cannot come."""
    found = []
    for card in cards:
        kept = [each for each in cards if each != card]
        ranks, suits = map(frozenset, zip(*kept, strict=True))
        if draw := _draw(ranks, len(suits) == 1, up and suits == {up.suit} and up.rank):
            found.append((DRAWS.index(draw), card, min(ranks)))
    if not found and (hand := strength(cards)).type in _SETS.values():
        ranks = [card.rank for card in cards]
        return Look("", *hand, 0), min(card for card in cards if ranks.count(card.rank) == 1)
    if not found:
        return None, None
    place, card, lowest_kept = min(found)
    return Look(DRAWS[place], *strength(cards), lowest_kept), card


@cache
def _instruction(words):
    """One cell of the buying rules, as a test of a Look and the dealer's rank."""
    named = re.search(rf"(Break|against an?) ({'|'.join(RANKS)})(?:e?s)? or lower", words)
    rank = named and RANKS[named[2]]

    def ace_king(seen):
        return seen.ranks[:2] == (ACE, KING)

    return {
        "Buy": lambda seen, up: True,
        "Never": lambda seen, up: False,
        "Buy, unless you hold Ace-King": lambda seen, up: not ace_king(seen),
        "Buy only with Ace-King": lambda seen, up: ace_king(seen),
        "Buy if you hold the dealer's rank": lambda seen, up: up in seen.ranks,
        "Buy if all four cards outrank the dealer's": lambda seen, up: seen.lowest_kept > up,
        "Buy with Ace-King, or if all four cards outrank the dealer's": lambda seen, up: (
            ace_king(seen) or seen.lowest_kept > up
        ),
        "Buy X": lambda seen, up: up <= rank,
        "Buy with Ace-King, or X": lambda seen, up: ace_king(seen) or up <= rank,
        "Break a pair below the dealer's card": lambda seen, up: seen.ranks[0] < up,
        "X": lambda seen, up: seen.ranks[0] <= rank,
        "X, if below the dealer's card": lambda seen, up: seen.ranks[0] <= min(rank, up - 1),
        "X, and any pair below the dealer's card": lambda seen, up: (
            seen.ranks[0] <= max(rank, up - 1)
        ),
    }[words.replace(named[0], "X") if named else words]


def _hand(text):
    return strength(tuple(map(Card, [INDICES[index] for index in text.split("-")], "cdhsd")))


_BETS = {
    "Always bet a pair or better.": lambda hand, up: hand.type >= HandType.PAIR,
    "Bet Ace-King when the dealer shows a Two to a Queen and you hold that rank too.": (
        lambda hand, up: hand.is_ace_king and up <= QUEEN and up in hand.ranks
    ),
    "Bet Ace-King when the dealer shows an Ace or a King and you hold a Queen or a Jack.": (
        lambda hand, up: hand.is_ace_king and up >= KING and hand.ranks[2] in (QUEEN, JACK)
    ),
    "Bet Ace-King-Queen when the dealer's card is lower than your fourth-highest.": (
        lambda hand, up: hand.is_ace_king and hand.ranks[2] == QUEEN and up < hand.ranks[3]
    ),
}


class Reader:
    """Two readers that were told the same things have the same `vars`."""

    def __init__(self, text):
        text = " ".join((text if isinstance(text, str) else " ".join(text)).split())
        self.keeps_made_hands = "keep a straight or better" in text.lower()
        self.minds_up_card = "do not count the card that the dealer shows" in text
        self.breaks = {
            (HandType[hand.upper().replace(" ", "_")], draw)
            for hands, draw in re.findall(rf"Break a ([a-z, ]+) for four to an? ({_DRAW})\.", text)
            for hand in re.split(r",? (?:or )?a ", hands)
        }
        sets = re.search(r"With ([a-z ]+), buy: replace your lowest odd card\.", text)
        self.breaks |= {(_SETS[hand], "") for hand in sets[1].split(" or ")} if sets else set()
        rows = re.findall(rf"({_DRAWS})\. No pair: (.+?)\. A pair: (.+?)\.", text)
        always = re.findall(rf"({_DRAWS}): buy, even with a pair\.", text)
        self.buying = {
            draw: cells
            for draws, *cells in (*rows, *((draws, "Buy", "Buy") for draws in always))
            for draw in re.findall(_DRAW, draws.lower())
        }
        five = rf"change all five cards against an? ({'|'.join(RANKS)})( or lower)?( if you)?"
        self.fives = {
            (range(2 if lower else RANKS[rank], RANKS[rank] + 1), bool(held))
            for rank, lower, held in re.findall(five, text)
        }
        if "always change all five cards" in text:
            self.fives.add((range(2, ACE + 1), False))
        self.bet_rules = [sentence for sentence in _BETS if sentence in text]
        limits = re.search(rf"Bet ({_HAND}) or better\. Give up ({_HAND}) or less\.", text)
        self.limits = limits and tuple(map(_hand, limits.groups()))
        self.chart = {}  # By whether the hand is a pair, the dealer's rank, and whether it is held.

    @classmethod
    def of_sections(cls, sections):
        reader = cls([part for s in sections for part in (*s.lines, *s.steps, s.note)])
        for section in sections:
            headings, *rows = section.grid or [()]
            if headings == ("Your best draw", "With no pair", "With a pair"):
                reader.buying = {draw.lower(): cells for draw, *cells in rows}
            if headings == ("Dealer shows", "You hold that rank", "You do not"):
                reader._read_chart(section.title == "The weakest pair to bet", rows)
        return reader

    def _read_chart(self, pairs, rows):
        for span, *cells in rows:
            ranks = [INDICES[index] for index in re.split(" to | or ", span)]
            for up in range(ranks[0], ranks[-1] + 1) if " to " in span else ranks:
                for held, cell in zip((True, False), cells, strict=True):
                    known = {"Bet any": True, "Bet none": False, "–": None}
                    self.chart[pairs, up, held] = known[cell] if cell in known else _hand(cell)

    def buys_with(self, seen, up):
        if not seen.draw or (seen.kind > HandType.PAIR and self.keeps_made_hands):
            return (seen.kind, seen.draw) in self.breaks
        no_pair, pair = self.buying.get(seen.draw, ("Never", "Never"))
        return _instruction(pair if seen.kind is HandType.PAIR else no_pair)(seen, up)

    def bets_with(self, hand, up):
        if not self.limits:
            return any(_BETS[rule](hand, up) for rule in self.bet_rules)
        if not self.limits[1] < hand < self.limits[0]:
            return hand >= self.limits[0]
        weakest = self.chart[hand.type is HandType.PAIR, up, up in hand.ranks]
        return weakest if isinstance(weakest, bool) else hand >= weakest

    def exchange(self, cards, up):
        seen, card = look(cards, up if self.minds_up_card else None)
        return Exchange.of(card) if seen and self.buys_with(seen, up.rank) else None

    def bets(self, cards, up):
        return self.bets_with(strength(cards), up.rank)

    def play(self, cards, up, bought=False):
        exchange = None if bought else self.exchange(cards, up)
        if exchange or self.bets(cards, up):
            return exchange or Decision.BET
        held = up.rank in {card.rank for card in cards}
        changes = any(up.rank in ranks and held >= needed for ranks, needed in self.fives)
        return Exchange.of(*cards) if changes and not bought else Decision.FOLD
