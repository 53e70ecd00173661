import re
from dataclasses import replace
from random import Random

import pytest
from built_in_tables import CASINO, CLASSIC
from odds.tables import hand_and_up, hand_of_type, paying, with_suits

from caribstud_gui.learn import coach_words as words
from caribstud_gui.learn.coach import advise
from caribstud_gui.model.cards import ACE, DECK, KING
from caribstud_gui.model.money import dollars
from caribstud_gui.model.names import a_rank, rank_name
from caribstud_gui.model.payout import HOLDINGS, Decision, Showdown, mistake_cost
from caribstud_gui.model.ranking import HandType, strength

BET, FOLD = Decision.BET, Decision.FOLD


def test_the_worked_mistake():
    advice = advise(CASINO, *hand_and_up("As Kd Jh 8c 3s 8d"), 1_000)
    assert advice.best is BET
    assert (round(advice.bet_value, 3), advice.fold_value) == (-861.770, -1_000)
    assert (advice.cost(BET), round(advice.cost(FOLD))) == (0, 138)
    assert mistake_cost(advice.bet_total, 1_000, 0, FOLD) == advice.cost(FOLD)


def test_betting_a_hand_that_should_fold():
    advice = advise(CLASSIC, *hand_and_up("Qs Jd 8h 5c 3s 2d"), 1_000)
    assert advice.best is FOLD
    assert (round(advice.cost(BET), 3), advice.cost(FOLD)) == (770.365, 0)


def test_a_forfeited_prize_counts_in_the_cost():
    flush = hand_and_up("Ks Js 8s 5s 3s 9d")
    plain, with_prize = advise(CASINO, *flush, 500), advise(CASINO, *flush, 500, 5_000)
    assert with_prize.bet_value == pytest.approx(plain.bet_value + 5_000)
    assert with_prize.cost(FOLD) == pytest.approx(plain.cost(FOLD) + 5_000)


def test_neither_play_is_a_mistake_on_an_exact_tie():
    cards = hand_and_up("As Kd Jh 8c 3s 9d")
    shortfall = -HOLDINGS - advise(CASINO, *cards, 500).bet_total
    advice = advise(CASINO, *cards, HOLDINGS, jackpot_prize=shortfall)
    assert (advice.cost(BET), advice.cost(FOLD)) == (0, 0)
    assert (advice.best, advice.reason) == (FOLD, words.LEVEL)


def test_the_unqualified_share_is_split_only_where_hands_are_compared():
    cards = hand_and_up("Qs Jd 8h 5c 3s 8d")
    tones = [[c.tone for c in advise(rules, *cards, 500).chances] for rules in (CASINO, CLASSIC)]
    assert tones == [["unqualified", "lose"], ["unqualified", "tie", "unqualified_loss", "lose"]]


def situations():
    random = Random(7)
    tables = [CASINO, CLASSIC, paying(CASINO, high_card=10_000), paying(CLASSIC, high_card=9)]
    tables += [replace(rules, pays=(0,) * 10) for rules in (CASINO, CLASSIC)]
    hands = [hand_of_type(kind, random) for kind in HandType for _ in range(6)]
    for _ in range(150):
        hands.append(tuple(random.sample(DECK, 5)))
        hands.append(with_suits([ACE, KING, *random.sample(range(2, KING), 3)], random))
        hands.append(with_suits([2, 2, *random.sample(range(3, ACE), 3)], random))
    for player in hands:
        for rules in tables:
            up = random.choice([card for card in DECK if card not in player])
            prize = random.choice([0, 0, 0, 0, 100, 5_000, 99_999_999_999])
            yield rules, player, up, random.choice([100, 1_000, 10_000_000]), prize


def is_about(said, ways):
    percent = 100 * ways / HOLDINGS
    if said in (words.ALMOST_NEVER, words.ALMOST_ALWAYS):
        return 0 < percent < 1 if said == words.ALMOST_NEVER else 99 < percent < 100
    return abs(int(said[:-1]) - percent) <= 0.5 and (
        said not in ("0%", "100%") or not percent % 100
    )


def test_every_sentence_is_true_of_its_hand_and_fits():
    heard = set()
    for rules, player, up, ante, prize in situations():
        advice, hand = advise(rules, player, up, ante, prize), strength(player)
        beat, _, beaten, higher, level, lower = map(advice.counts.get, Showdown)
        unqualified = higher + level + lower
        compared = rules.compares_unqualified
        shares = {
            "beat": beat,
            "win": beat + (higher if compared else unqualified),
            "lose": beaten + (lower if compared else 0),
            "unqualified": unqualified,
            "qualified": HOLDINGS - unqualified,
        }
        names = {
            "prize": dollars(prize),
            "rank": rank_name(up.rank),
            "a_rank": a_rank(up.rank),
            "odds": f"{rules.pays[hand.type]:,}",
        }
        bet = advice.bet_value > advice.fold_value
        holds = up.rank in {card.rank for card in player}
        claims = {
            words.JACKPOT: bet and prize > 0,
            words.UNBEATABLE: bet and not shares["lose"],
            words.PROFIT: bet and advice.bet_value > 0,
            words.SMALLER_LOSS: bet and advice.bet_value <= 0,
            words.BLOCKER: bet and holds and advice.bet_value <= 0,
            words.KICKERS: bet and hand.is_ace_king and beat > 0,
            words.TOO_WEAK: not bet and not beat,
            words.NEVER_BEATS: not bet and not beat and hand.is_ace_king,
            words.NO_BLOCKER: not bet and not holds,
            words.BLOCKER_NOT_ENOUGH: not bet and holds and beat > 0,
            words.POOR_ODDS: not bet and rules.pays[hand.type] == 0,
        }
        ((sentence, said),) = [
            (sentence, match.groupdict())
            for sentence in claims
            if (match := re.fullmatch(re.sub(r"{(\w+)}", r"(?P<\1>.+)", sentence), advice.reason))
        ]
        heard.add(sentence)
        assert claims[sentence], (advice.reason, player, up)
        for blank, text in said.items():
            assert is_about(text, shares[blank]) if blank in shares else text == names[blank]
        assert len(advice.reason) <= 110
        assert advice.best is (BET if bet else FOLD)
        assert sum(chance.share for chance in advice.chances) == pytest.approx(1)
        assert all(chance.share > 0 and len(chance.label) <= 26 for chance in advice.chances)
    assert heard == set(claims)
