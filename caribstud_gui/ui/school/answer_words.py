"""What is said of a question and its answer, in the drills, the lessons and the reviews alike."""

from ...coach.advice import Advice
from ...coach.rules import Verdict
from ...model.cards import Card
from ...model.plays import Play
from ...model.ranking import strength
from ...model.rules import Rules
from ...school.quizzes import Quiz
from ...school.rounds import Answer, Question
from ...words.catalogue import tr
from ...words.names import card_name, decision_word, hand_name, rank_index
from ...words.numbers import money_text
from ..text.wording import spoken_cards

_SUIT_SIGNS = dict(zip("cdhs", "♣♦♥♠", strict=True))


def play_name(rules: Rules, play: Play, *, short: bool = False) -> str:
    if not isinstance(play, Card):
        return decision_word(rules, play)
    if short:
        return tr("Replace {0}").format(rank_index(play.rank) + _SUIT_SIGNS[play.suit])
    return tr("Replace the {0}").format(card_name(play))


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
    best = f"“{best}”" if isinstance(advice.best, Card) else best
    return sentence.format(best=best, gap=money_text(money, gap, always_cents=True))


def quiz_judgement(quiz: Quiz, choice: int) -> str:
    return (
        "" if choice == quiz.right else tr("The answer is “{0}”.").format(quiz.options[quiz.right])
    )


def spoken_options(quiz: Quiz) -> str:
    return " ".join(f"{number}: {option}." for number, option in enumerate(quiz.options, 1))


def spoken_question(question: Question | Quiz) -> str:
    if isinstance(question, Question):
        spot = question.spot
        return tr("{hand}: {cards}. The dealer shows the {up}.").format(
            hand=hand_name(strength(spot.player)),
            cards=spoken_cards(spot.player),
            up=card_name(spot.up),
        )
    parts = [tr("You hold {0}.").format(spoken_cards(question.player))]
    if question.dealer:
        parts.append(tr("The dealer holds {0}.").format(spoken_cards(question.dealer)))
    return " ".join((*parts, question.prompt, spoken_options(question)))


def choice_name(answer: Answer) -> str:
    question, choice = answer.question, answer.choice
    if isinstance(question, Quiz):
        assert isinstance(choice, int)
        return question.options[choice]
    assert not isinstance(choice, int)
    return play_name(question.advice.rules, choice, short=True)
