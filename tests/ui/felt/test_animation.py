"""The scripts: what they hide, how long they are, and what moves."""

from dataclasses import replace
from itertools import pairwise
from statistics import mean

import pytest
from at_the_table import HeardSounds
from built_in_tables import CASINO, CLASSIC, OASIS
from deals import LOSS, ROYAL, WIN
from felt_alone import FeltAlone, play, scene_of
from PySide6.QtWidgets import QLabel, QWidget

from caribstud_gui.model.plays import Decision
from caribstud_gui.ui.felt.animation import dealing
from caribstud_gui.ui.felt.animation.moves import Moves
from caribstud_gui.ui.felt.animation.showdown import ShowdownScript, face_down
from caribstud_gui.ui.felt.sprites.sprite import Sprite
from caribstud_gui.ui.felt.tiers import Tier

FRAME = 20
# Release 1's deal and showdown together, in milliseconds at normal speed.
RELEASED_ALONE = {"won": 1370 + 2160, "lost": 1370 + 1510, "folded": 1370 + 1210}
RELEASED_FULL_TABLE_MEAN = {Decision.BET: 2731 + 3675, Decision.FOLD: 2731 + 3252}


@pytest.fixture
def write(qtbot):
    """Writes the script that leads from one update to the next."""
    qtbot.addWidget(window := FeltAlone())

    def script_for(before, update, gentle=False):
        start, scene = scene_of(before), scene_of(update)
        moves = Moves(window.show_scene(start), HeardSounds(), gentle)
        if update.view.hand.settlement:
            start = face_down(scene, start, before.view.balance - 2 * before.view.placed.ante)
            ShowdownScript(moves, start, scene, lambda: moves.sounds.play("sting")).write(
                update.events
            )
        elif update.view.hand.given_up:
            dealing.buy(moves, scene)
        else:
            dealing.deal(moves, start, scene, update.events)
        return moves

    return script_for


def frames(script):
    waiting = sorted(script.tweens, key=lambda tween: tween.start)
    for now in range(0, int(script.length) + 2 * FRAME, FRAME):
        waiting = [tween for tween in waiting if not tween.advance(now)]
        yield now


def fliers(felt):
    return felt.air._fliers | felt.staging.low_air._fliers


def everything_on_show(moves):
    felt = moves.felt
    sprites = (each for each in felt.findChildren(QWidget) if isinstance(each, Sprite))
    return (
        [(s.look, s.geometry(), s.opacity, s.accessibleName()) for s in sprites if s.wanted()],
        [label.text() for label in felt.findChildren(QLabel)],
        [(flier.box, flier.opacity) for flier in fliers(felt).values()],
        [*moves.sounds.played, *moves.sounds.said],
    )


def length_of(write, updates):
    return write(*updates[1:3]).script.length + write(*updates[2:]).script.length


def test_an_ordinary_hand_alone_takes_no_longer_than_it_did(write):
    met = set()
    for seed in range(17):
        updates = play(CLASSIC, seed=seed, decision=Decision.BET if seed % 8 else Decision.FOLD)
        settlement = updates[-1].view.hand.settlement
        ending = "folded" if not seed % 8 else "lost" if settlement.bet < 0 else "won"
        if scene_of(updates[-1]).win.tier <= Tier.WIN:
            assert length_of(write, updates) <= RELEASED_ALONE[ending]
            met.add(ending)
    assert met == set(RELEASED_ALONE)


@pytest.mark.parametrize("decision", Decision)
def test_nor_does_one_at_a_full_table(write, decision):
    lengths = [length_of(write, play(CASINO, seed=n, decision=decision)) for n in range(10)]
    assert mean(lengths) <= RELEASED_FULL_TABLE_MEAN[decision]


def test_until_the_last_card_shows_nothing_depends_on_it(write):
    films = []
    for last in ("2d", "3d"):  # The first qualifies, and pays the royal.
        updates = play(CASINO, f"As Ks Qs Js Ts / 2c 5h 9s Kd {last}", side=["jackpot"])
        # The last card comes out of the deck that the other seats are dealt from.
        others = films[0][0] if films else updates[-1].view.others
        settled = replace(updates[-1], view=replace(updates[-1].view, others=others))
        moves, film = (
            write(updates[-2], replace(settled, events=films[0][1] if films else settled.events)),
            [],
        )
        for _ in frames(moves.script):
            if moves.felt.dealer.cards[-1].look.card:
                break
            film.append(everything_on_show(moves))
        films.append((others, settled.events, film))
    assert len(films[0][2]) > 50
    assert films[0][2] == films[1][2]


@pytest.mark.parametrize(
    ("deal", "beat"),
    [(ROYAL.replace("2d", "3d"), True), (ROYAL, False), ("3c 5d 7h 9s Jc / 8d 8c 2h 4s Kd", False)],
)
def test_the_cards_turn_one_by_one_with_a_beat_only_while_it_matters(write, deal, beat):
    moves, turned, lit = write(*play(CLASSIC, deal)[-2:]), {}, False
    for now in frames(moves.script):
        lit |= moves.felt.dealer.cards[-1] in fliers(moves.felt)
        for card in moves.felt.dealer.cards[1:]:
            if card.look.card:
                turned.setdefault(card, now)
    first, second, third, last = turned.values()
    assert min(second - first, third - second, last - third) >= 120
    assert (last - third > 400) == lit == beat


def test_the_other_hands_are_opened_in_turn_after_the_dealers(write):
    updates = play(CASINO, WIN, seed=4)
    moves, opened = write(*updates[-2:]), []
    for _ in frames(moves.script):
        for number, place in moves.felt.seats.items():
            if number not in opened and place.cards[0].look and place.cards[0].look.card:
                opened.append(number)
                assert all(card.look.card for card in moves.felt.dealer.cards)
    staying = [seat.seat for seat in updates[-1].view.others if seat.cards]
    assert len(staying) > 2
    assert opened == sorted(staying, reverse=True)


def test_the_balance_counts_up_once_the_result_is_on_show(write):
    moves, balances = write(*play(CLASSIC, WIN, ante=100_00)[-2:]), []
    for _ in frames(moves.script):
        balances.append(int(moves.felt.controls.balance.text().strip("$").replace(",", "")))
        assert balances[-1] == 700 or moves.felt.words.result.text().startswith("You win $300")
    assert balances == sorted(balances)
    assert len(set(balances)) > 8
    assert balances[-1] == 1300


def test_the_room_stops_only_for_a_big_win(write):
    lengths = []
    for deal in (
        LOSS,
        WIN,
        "9h 7h 4h 2h Kh / 8d 8c 3s 5s Jc",
        "9s 9h 9d 9c Ks / Qd Qc 8s 5h 2d",
        ROYAL,
    ):
        moves = write(*play(CLASSIC, deal)[-2:])
        lengths.append(
            (moves.script.length, any(moves.felt.spotlight.look for _ in frames(moves.script)))
        )
    assert lengths == sorted(lengths)
    assert [lit for _, lit in lengths] == [False, False, False, True, True]


@pytest.mark.parametrize("gentle", [False, True])
def test_reduce_motion_moves_nothing_and_nothing_ever_flashes(write, gentle):
    updates = play(
        replace(OASIS, seats=3, side_bets=CASINO.side_bets),
        "As Ks Qs Js 2d / 2c 2h 5h 9s Kd / Ts",
        side=["jackpot"],
        buy=4,
    )
    moved = False
    for step in (3, 5, 6):
        moves, places, opacities = write(*updates[step - 1 : step + 1], gentle), {}, {}
        felt = moves.felt
        for now in frames(moves.script):
            shown = {
                s: (s.geometry(), s.opacity)
                for s in (*felt.player.cards, *felt.dealer.cards, felt.spotlight)
                if s.wanted()
            }
            shown |= {key: (flier.box, flier.opacity) for key, flier in fliers(felt).items()}
            for key, (box, opacity) in shown.items():
                places.setdefault(key, set()).add((box.center().x(), box.center().y()))
                opacities.setdefault(key, []).append((now, opacity))
        # A card that is lit or chosen has two places, but does not travel between them.
        moved |= any(len(each) > 2 for each in places.values())
        for film in opacities.values():
            dips = [now for (_, was), (now, opacity) in pairwise(film) if was >= 0.5 > opacity]
            assert all(later - first > 1000 for first, later in zip(dips, dips[3:], strict=False))
    assert moved is not gentle
