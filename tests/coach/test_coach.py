import re
from dataclasses import replace
from gettext import NullTranslations
from random import Random

import pytest
from built_in_tables import CASINO, CLASSIC, LIVE, OASIS, SALON, dealt, seated, seen
from odds.tables import hand_and_up, hand_of_type, paying, with_suits

from caribstud_gui.coach.advice import advise, advise_hand
from caribstud_gui.coach.rules import Rule, Verdict, rule_sentence, three_rules_play
from caribstud_gui.model.cards import ACE, DECK, KING, from_codes
from caribstud_gui.model.money import USD, Currency
from caribstud_gui.model.payout import HOLDINGS, Showdown
from caribstud_gui.model.plays import Decision
from caribstud_gui.model.ranking import HandType, strength
from caribstud_gui.words.catalogue import Language, speak
from caribstud_gui.words.names import a_rank, rank_name
from caribstud_gui.words.numbers import money_text

BET, FOLD = Decision.BET, Decision.FOLD


def test_the_worked_mistake():
    advice = advise(CASINO, *hand_and_up("As Kd Jh 8c 3s 8d"), 1_000)
    assert advice.best is BET
    assert (round(advice.bet_value, 3), advice.fold_value) == (-861.770, -1_000)
    assert (advice.cost(BET), round(advice.cost(FOLD))) == (0, 138)
    assert advice.hand_cost(FOLD) == advice.cost(FOLD)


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
    shortfall = int(-advise(CASINO, *cards, HOLDINGS).bet_margin)
    advice = advise(CASINO, *cards, HOLDINGS, forfeit=shortfall)
    assert (advice.cost(BET), advice.cost(FOLD)) == (0, 0)
    assert advice.best is FOLD
    assert advice.reason.endswith("so neither is a mistake.")


def test_the_unqualified_share_is_split_only_where_hands_are_compared():
    cards = hand_and_up("Qs Jd 8h 5c 3s 8d")
    tones = [[c.tone for c in advise(rules, *cards, 500).chances] for rules in (CASINO, CLASSIC)]
    assert tones == [["unqualified", "lose"], ["unqualified", "tie", "unqualified_loss", "lose"]]


def situations():
    yield CASINO, *hand_and_up("As Kd Qd Td 9d Jd"), 1_000, 0
    random = Random(7)
    tables = [CASINO, CLASSIC, paying(CASINO, high_card=10_000), paying(CLASSIC, high_card=9)]
    tables += [replace(rules, pays=(0,) * 10) for rules in (CASINO, CLASSIC)]
    hands = [hand_of_type(kind, random) for kind in HandType for _ in range(6)]
    for _ in range(50):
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
    if said in ("<1%", ">99%"):
        return 0 < percent < 1 if said == "<1%" else 99 < percent < 100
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
            "prize": money_text(USD, prize),
            "rank": rank_name(up.rank),
            "a_rank": a_rank(up.rank),
            "suited": str(sum(card.suit == up.suit for card in player)),
            "odds": f"{rules.pays[hand.type]:,}",
        }
        bet = advice.bet_value > advice.fold_value
        holds = up.rank in {card.rank for card in player}
        claims = {
            "A bet collects your {prize} jackpot": bet and prize > 0,
            "Nothing that the dealer can hold": bet and not shares["lose"],
            "You win {win} of the time, and betting makes money": bet and advice.bet_value > 0,
            "You lose {lose} of the time, but betting still": bet and advice.bet_value <= 0,
            "Your {rank} makes a dealer's pair less likely": bet
            and holds
            and advice.bet_value <= 0,
            ".+ qualify {unqualified} of .+ kickers win {beat} more": bet
            and hand.is_ace_king
            and beat > 0,
            "You cannot beat .+ with {a_rank} showing .+ so {qualified} of": not bet and not beat,
            "With {a_rank} showing, your kickers beat no .+ lose {lose} of": not bet
            and not beat
            and hand.is_ace_king,
            "You hold no {rank} to block .+ lose {lose} of": not bet and not holds,
            "Even holding {a_rank}, .+ in {beat} of deals": not bet and holds and beat > 0,
            "Suits decide: with {suited} cards? in .+ enough": bet
            and any(card.suit == up.suit for card in player),
            "Suits decide: with (no|{suited}) cards? in .+ block (no|too few)": not bet
            and hand.qualifies,
            "At {odds} to 1, .+ losing {lose} of": not bet and rules.pays[hand.type] == 0,
        }
        ((sentence, said),) = [
            (sentence, match.groupdict("0"))
            for sentence in claims
            if (match := re.match(re.sub(r"{(\w+)}", r"(?P<\1>.+?)", sentence), advice.reason))
        ]
        heard.add(sentence)
        assert claims[sentence], (advice.reason, player, up)
        for blank, text in said.items():
            assert is_about(text, shares[blank]) if blank in shares else text == names[blank]
        assert max(len(advice.reason), len(advice.rule_text)) <= 110
        assert advice.best is (BET if bet else FOLD)
        assert sum(chance.share for chance in advice.chances) == pytest.approx(1)
        assert all(chance.share > 0 and len(chance.label) <= 26 for chance in advice.chances)
    assert heard == set(claims)


@pytest.mark.parametrize(
    ("cards", "best", "reason"),
    [
        (
            "As Kd Qd Td 9d Jd",
            BET,
            "Suits decide: with 4 cards in the dealer's suit, you block enough",
        ),
        (
            "As Kd Qh Tc 9s Jd",
            FOLD,
            "Suits decide: with 1 card in the dealer's suit, you block too few",
        ),
    ],
)
def test_the_reason_names_the_suits_where_they_decide(cards, best, reason):
    advice = advise(CASINO, *hand_and_up(cards), 1_000)
    assert advice.best is best
    assert advice.reason.startswith(reason)


@pytest.mark.parametrize(
    ("cards", "rule", "best", "lit", "says"),
    [
        ("2c 2d 5h 7s 9c Ah", Rule.MADE_HAND, BET, "2c 2d", "Always bet a pair"),
        ("As Qd Jh Tc 9d 2h", Rule.BELOW_ACE_KING, FOLD, "As Qd", "Give up any hand below"),
        ("As Kd Jh 8c 3s 8d", Rule.MATCH, BET, "8c 8d", f"Rule 1. {rule_sentence(Rule.MATCH)}"),
        ("As Kd Jh 8c 3s Ah", Rule.QUEEN_OR_JACK, BET, "Jh Ah", "Rule 2. Bet Ace-King when"),
        ("As Kd 9h 8c 3s Kh", Rule.QUEEN_OR_JACK, FOLD, "9h Kh", "You have none"),
        ("As Kd Qh Tc 9s 4d", Rule.QUEEN_KICKER, BET, "Qh Tc 4d", "Ten is above the dealer's Four"),
        ("As Kd Qh 4c 3s 9d", Rule.QUEEN_KICKER, FOLD, "Qh 4c 9d", "Four is below"),
        ("As Kd Jh 8c 3s 9d", Rule.QUEEN_KICKER, FOLD, "Jh 9d", "needs a Queen"),
        ("As Kd Th 8c 5s Qh", Rule.QUEEN_KICKER, FOLD, "Th Qh", "no match for the dealer's card"),
    ],
)
def test_the_rule_that_decides_and_its_cards(cards, rule, best, lit, says):
    advice = advise(CASINO, *hand_and_up(cards), 1_000)
    assert (advice.rule, advice.best, three_rules_play(advice.player, advice.up)) == (
        rule,
        best,
        best,
    )
    assert advice.key_cards == set(from_codes(lit))
    assert says in advice.rule_text
    assert not advice.rare_exception


def test_following_the_three_rules_into_a_rare_exception_is_no_mistake():
    advice = advise(CASINO, *hand_and_up("As Kd Qd Td 9d Jd"), 1_000)
    assert (advice.verdict(BET), advice.verdict(FOLD)) == (Verdict.RIGHT, Verdict.RARE_EXCEPTION)
    assert 0 < advice.cost(FOLD) < 20
    assert advice.rare_exception
    assert advice.rule_text.startswith("Rule 3 says Fold. That gives up almost nothing")


def test_a_tiny_loss_against_the_rules_is_still_a_mistake():
    advice = advise(CASINO, *hand_and_up("As Kd Qh Tc 9s Jd"), 1_000)
    assert 0 < advice.cost(BET) < 20
    assert advice.verdict(BET) is Verdict.MISTAKE


def test_a_table_where_the_rule_does_not_hold_says_so():
    advice = advise(paying(CASINO, high_card=9), *hand_and_up("As Kd Jh 8c 3s 9d"), 1_000)
    assert (advice.best, advice.rare_exception, advice.verdict(FOLD)) == (
        BET,
        False,
        Verdict.MISTAKE,
    )
    assert advice.rule_text == "Rule 3 says Fold. That does not hold at this table."


def test_seen_cards_turn_a_fold_into_a_bet():
    cards = hand_and_up("As Kd Jh 8c 3s 9d")
    advice = advise(CASINO, *cards, 1_000, seen=from_codes("9c 9h 9s"))
    assert (advice.best, advice.holdings, round(advice.bet_value, 3)) == (BET, 123_410, -426.675)
    assert "The cards seen change that" in advice.rule_text
    assert advice.reason.startswith("You have seen 3 of the dealer's Nines, so a pair is less")
    assert sum(chance.share for chance in advice.chances) == pytest.approx(1)


def test_the_cap_cuts_a_value_only_above_the_full_odds_ante():
    royal = hand_and_up("As Ks Qs Js Ts 2d")
    for ante, paid in ((25_00, 12_500_00), (500_00, 25_000_00)):
        advice = advise(SALON, *royal, ante)
        wins, ties = advice.counts[Showdown.WIN], advice.counts[Showdown.TIE]
        total = wins * paid + (HOLDINGS - ties) * ante
        assert advice.bet_value == pytest.approx(total / HOLDINGS)


def test_a_cap_that_makes_a_pair_a_fold_is_named_in_the_tables_currency():
    rules = replace(CASINO, max_payout=5_00, currency=Currency("GBP", 2))
    advice = advise(rules, *hand_and_up("2c 2d 5h 4s 3c Ah"), 100_00)
    assert advice.best is FOLD
    assert advice.reason.startswith("With a win held to £5,")
    ace_king = advise(rules, *hand_and_up("Kd Ac Qh 2s Jc 4c"), 100_00)
    assert "does not hold" in ace_king.rule_text
    assert ace_king.reason.startswith("With a win held to £5,")


def test_a_prize_paid_after_a_fold_is_not_in_the_cost():
    rules = replace(CASINO, side_bets=(replace(CASINO.jackpot, pays_after_fold=True),))
    flush = "Ks Js 8s 5s 3s / 9d 2c 2h 4c 7d"
    plain, with_prize = (
        advise_hand(seen(dealt(seated(rules, ante=5, side_bets=bets), flush)))
        for bets in ([], ["jackpot"])
    )
    assert with_prize.cost(FOLD) == plain.cost(FOLD)
    assert "forfeits" not in with_prize.reason


def test_a_later_hand_is_advised_with_the_cards_seen():
    hand = seen(dealt(seated(ante=10), "As Kd Jh 8c 3s / 9d 2h 4h 5s Qc"))
    later = advise_hand(replace(hand, seen=from_codes("9c 9h 4s 4d 2c")))
    assert (advise_hand(hand).best, later.best, round(later.bet_value, 3)) == (FOLD, BET, -688.141)


@pytest.mark.parametrize(
    ("rules", "gone", "always"),
    [
        *((rules, "", True) for rules in (CLASSIC, CASINO, LIVE, SALON)),
        (replace(CASINO, max_payout=200_00), "", True),
        (replace(CASINO, max_payout=5_00), "", False),
        (paying(CASINO, pair=0), "", False),
        (OASIS, "", False),
        (CASINO, "2h 2s 9h 9c Ac Ad", False),
    ],
)
def test_always_and_any_are_said_only_where_the_hardest_hands_bear_them_out(rules, gone, always):
    def advice(cards):
        return advise(rules, *hand_and_up(cards), rules.max_ante, seen=from_codes(gone))

    assert ("Always bet" in advice("Ks Kd Kh 7c 4s 8d").rule_text) == always
    assert ("any hand" in advice("Js 8d 7h 4c 3s Ah").rule_text) == always
    weakest_pairs = (advice(f"2c 2d 5c 4c 3d {up}s") for up in "3456789TJQKA")
    best_of_the_rest = (advice(f"As Qh Jh Th 9s {up}") for up in ("2h", "9d", "Ts", "Js", "Qs"))
    costs = [each.cost(BET) for each in weakest_pairs] + [e.cost(FOLD) for e in best_of_the_rest]
    assert any(costs) != always or rules is OASIS


def test_remembered_advice_follows_a_change_of_language():
    class Shouting(NullTranslations):
        def gettext(self, message):
            return f"{message}!"

    hand = seen(dealt(seated(ante=10), "As Kd Jh 8c 3s / 9d 2h 4h 5s Qc"))
    advice = advise_hand(hand)

    def words():
        return advice.reason, advice.rule_text, advice.chances[0].label

    assert not any("!" in text for text in words())
    speak(Language(Shouting()))
    try:
        assert advise_hand(hand) is advice
        assert all(text.endswith("!") for text in words())
    finally:
        speak(Language())
