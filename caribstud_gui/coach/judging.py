"""The coach's view of a finished hand, as the history keeps it."""

from ..model.plays import Decision, Play
from ..model.ranking import strength
from ..model.view import BoxView
from ..odds.decision import bet_value
from ..storage.save.judgement import Judgement, Thinking
from .advice import Advice, advise_hand
from .topics import Topic, topic_of, went_wrong_after_buying


def judge(hand: BoxView, thinking: Thinking) -> Judgement:
    advice, decision, first_play = advise_hand(hand), hand.decision, hand.plays[0]
    assert decision
    first = advice.earlier or advice
    first_choice = thinking.first_choice or first_play
    wrong_plays, wrong_choices = [first.is_mistake(first_play)], [first.is_mistake(first_choice)]
    second_choice = better_second = None
    if hand.given_up and not advice.committed:
        second_choice = thinking.second_choice or decision
        better_second = advice.bet_or_fold if _better_play(advice) else None
        wrong_plays.append(advice.is_mistake(decision))
        wrong_choices.append(advice.is_mistake(second_choice))
    ante, cost = hand.wagers.ante, advice.hand_cost(decision)
    betting = bet_value(hand.rules, strength(hand.dealt).type, first.counts, ante)
    bought_well = hand.given_up and not first.cost(first_play)  # Two cards can be equally good.
    no_purchase = isinstance(first_choice, Decision) and isinstance(first.best, Decision)
    better_play = first_play if bought_well else _better_play(first)
    deciding = advice if went_wrong_after_buying(hand, better_play, better_second) else first
    topic = Topic.SEEN if deciding.seen_decides else topic_of(hand, better_play, better_second)
    return Judgement(
        bet_total=float(betting * first.holdings / ante),
        first_choice=first_choice,
        better_play=better_play,
        second_choice=second_choice,
        better_second=better_second,
        cost=cost,
        excused=cost > 0 and not any(wrong_plays),
        misjudged=any(wrong_choices),
        misbought=wrong_choices[0] and not no_purchase,
        edge_gain=float(first.edge_gain),
        topic=topic.value,
    )


def _better_play(advice: Advice) -> Play | None:
    return advice.best if advice.cost(Decision.BET) or advice.cost(Decision.FOLD) else None
