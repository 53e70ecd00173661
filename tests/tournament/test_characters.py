from dataclasses import replace
from pathlib import Path
from random import Random

import pytest

from caribstud_gui.model.cards import DECK, from_codes
from caribstud_gui.model.plays import Decision, Exchange
from caribstud_gui.model.round import Box, Owner, Round, Wagers, shuffled
from caribstud_gui.model.standings import Stage
from caribstud_gui.model.strategy import Style
from caribstud_gui.model.tournament import Tournament
from caribstud_gui.storage.tables.library import Library
from caribstud_gui.tournament.characters import RANKED, after_character

RIVAL = Owner("Ann")
STRONG = RANKED[-2:]


def last_hand(style, own, rivals, table="casino"):
    """The rival has anted $5, and it is the character's turn."""
    opened = Tournament.open(Library(Path()).get(table).rules, [RIVAL, Owner(style=style)])
    return replace(opened, history=((100 * rivals, 100 * own),) * 12).ante(5_00)


def after_a_fold(tournament, ante, cards):
    tournament = tournament.ante(100 * ante)
    boxes = (
        Box(4, RIVAL, Wagers(5_00), from_codes("3c 4d 6c Tc Qd"), plays=(Decision.FOLD,)),
        Box(3, tournament.players[1], Wagers(100 * ante), from_codes(cards), from_codes("5c")),
    )
    dealt = Round(tournament.rules, from_codes("2c 3h 8s Jh Kh"), boxes)
    return after_character(replace(tournament, round=dealt)).round.boxes[1].plays[0]


def with_other_hidden_cards(played, random):
    own = played.turn
    hidden = [card for card in DECK if card not in (played.up, *own.dealt, *own.cards)]
    random.shuffle(hidden)
    swap = iter(hidden)

    def changed(box):
        if box is own:
            spare = (card if card in own.cards else next(swap) for card in box.spare)
            return replace(box, spare=tuple(spare))
        new = {card: next(swap) for card in (*box.dealt, *box.spare)}
        plays = (
            Exchange.of(*map(new.get, play.cards)) if isinstance(play, Exchange) else play
            for play in box.plays
        )
        cards = {name: tuple(map(new.get, getattr(box, name))) for name in ("dealt", "spare")}
        return replace(box, **cards, plays=tuple(plays))

    dealer = (played.up, *(next(swap) for _ in range(4)))
    return replace(played, dealer=dealer, boxes=tuple(map(changed, played.boxes)))


@pytest.mark.parametrize(("table", "seed"), [("casino", 1), ("classic", 2), ("oasis", 3)])
def test_no_play_depends_on_a_hidden_card(table, seed):
    random, players = Random(seed), [Owner(style=style) for style in RANKED]
    now, compared = Tournament.open(Library(Path()).get(table).rules, players), 0
    while now.stage is not Stage.FINISHED:
        if not now.turn:
            now = now.next_hand() if now.round else now.deal(shuffled(random))
            continue
        after = after_character(now)
        if now.round:
            other = after_character(replace(now, round=with_other_hidden_cards(now.round, random)))
            seat = now.round.turn.seat
            assert other.round.box(seat).plays == after.round.box(seat).plays
            compared += 1
        now = after
    assert compared > 50


@pytest.mark.parametrize("style", RANKED[:-2])
def test_the_weaker_ignore_the_standings(style):
    antes = {after_character(last_hand(style, 500, rivals)).antes for rivals in (100, 560, 900)}
    assert len(antes) == 1


@pytest.mark.parametrize("style", STRONG)
def test_the_strongest_protect_a_lead_and_chase_when_they_must(style):
    assert after_character(last_hand(style, 600, 500)).antes[1] <= 20_00
    assert after_character(last_hand(style, 500, 560)).antes[1] > 60_00


@pytest.mark.parametrize("style", STRONG)
def test_the_strongest_bet_a_poor_hand_only_when_a_fold_cannot_win(style):
    assert after_a_fold(last_hand(style, 500, 560), 70, "2d 4h 7s 9d Js") is Decision.BET
    assert after_a_fold(last_hand(style, 600, 560), 30, "2d 4h 7s 9d Js") is Decision.FOLD
    assert after_a_fold(last_hand(style, 600, 560), 30, "4s 4h 7s 9d Js") is Decision.FOLD


@pytest.mark.parametrize("table", ["oasis", "marina"])
def test_the_strongest_buy_a_card_to_a_good_draw(table):
    tournament = last_hand(Style.BY_THE_BOOK, 500, 560, table)
    assert after_a_fold(tournament, 70, "As Ks Qs Js 2d") == Exchange.of(*from_codes("2d"))
