"""What is said of a question and its answer, in the drills, the lessons and the reviews alike."""

from ...coach.advice import Advice
from ...coach.rules import Verdict
from ...model.cards import HAND_SIZE
from ...model.plays import Decision, Exchange, Play
from ...model.ranking import arranged, strength
from ...model.rules import Rules
from ...school.quizzes import Quiz
from ...school.rounds import Question
from ...words.catalogue import tr
from ...words.names import card_name, card_names, decision_word, hand_name, rank_index
from ...words.numbers import listed, money_text, number_text
from ..text.wording import labelled, read_out

_SUIT_SIGNS = dict(zip("cdhs", "♣♦♥♠", strict=True))


def out_of(part: int, whole: int) -> str:
    return tr("{part} of {whole}").format(part=number_text(part), whole=number_text(whole))


def hand_count(number: int, hands: int) -> str:
    words = tr("Hand {number} of {hands}")
    return words.format(number=number_text(number), hands=number_text(hands))


def back_to_cruise() -> str:
    return tr("Back to the cruise")


def best_line(score: int) -> str:
    return tr("Best at this kind of table: {score}").format(score=number_text(score))


def play_name(rules: Rules, play: Play, *, short: bool = False) -> str:
    if isinstance(play, Decision):
        return decision_word(rules, play)
    cards = sorted(play.cards, reverse=True)
    if len(cards) == HAND_SIZE:
        return tr("Change all five")
    if short or len(cards) > 2:
        indices = " ".join(rank_index(card.rank) + _SUIT_SIGNS[card.suit] for card in cards)
        return tr("Replace {cards}").format(cards=indices)
    return tr("Replace the {cards}").format(cards=listed(map(card_name, cards)))


def verdict_word(right: bool) -> str:
    return tr("Right") if right else tr("Not this time")


def judgement(advice: Advice, play: Play) -> str:
    """The best play, and what is at stake in it."""
    money = advice.rules.currency
    runner_up = min(advice.cost(other) for other in advice.values if other != advice.best)
    gap = advice.cost(play) or runner_up
    if not gap:
        return tr("The best plays are worth the same.")
    if advice.verdict(play) is Verdict.RARE_EXCEPTION:
        sentence = tr("{best} is better by a hair, but you followed the rules.")
    elif gap < money.coin / 2:
        sentence = tr("{best} is best, by less than the smallest coin.")
    elif advice.cost(play):
        sentence = tr("{best} is best. Your play gives up {gap} on average.")
    else:
        sentence = tr("{best} is best, by {gap} on average.")
    best = play_name(advice.rules, advice.best)
    best = f"“{best}”" if isinstance(advice.best, Exchange) else best
    return sentence.format(best=best, gap=money_text(money, gap, always_cents=True))


def quiz_judgement(quiz: Quiz, choice: int) -> str:
    words = "" if choice == quiz.right else tr("The answer is “{answer}”.")
    return f"{words.format(answer=quiz.options[quiz.right])} {quiz.explanation}".strip()


def spoken_options(quiz: Quiz) -> str:
    return read_out(*(labelled(str(n), option) for n, option in enumerate(quiz.options, 1)))


def spoken_question(question: Question | Quiz, *, sort: bool = True, name: bool = True) -> str:
    if isinstance(question, Quiz):
        dealer = tr("The dealer holds {cards}.").format(cards=card_names(question.dealer))
        held = tr("You hold {cards}.").format(cards=card_names(question.player))
        parts = (held, dealer if question.dealer else "", question.prompt, spoken_options(question))
        return " ".join(filter(None, parts))
    player = question.advice.player
    words = tr("{hand}: {cards}.") if name else tr("You hold {cards}.")
    cards = card_names(arranged(player) if sort else player)
    up = tr("The dealer shows the {card}.").format(card=card_name(question.advice.up))
    seen = tr("Your earlier hands: {cards}.").format(cards=card_names(question.advice.seen))
    held = words.format(hand=hand_name(strength(player)), cards=cards)
    return f"{held} {up} {seen}" if question.advice.seen else f"{held} {up}"


def aided_note() -> str:
    return tr("This attempt is aided: the odds were opened while one of its hands was waiting.")
