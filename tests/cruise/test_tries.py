from dataclasses import replace
from itertools import pairwise
from random import Random

import pytest

from caribstud_gui.coach.advice import advise_hand
from caribstud_gui.cruise import tries
from caribstud_gui.cruise.logbook import PORTS, Logbook, Port, ShellTask, TaskRecord
from caribstud_gui.cruise.stops import STOPS
from caribstud_gui.model.cards import DECK
from caribstud_gui.model.plays import Decision
from caribstud_gui.model.round import PLAYER, Box, Owner, Wagers, deal_round, shuffled
from caribstud_gui.model.standings import Stage
from caribstud_gui.model.tournament import Tournament, most_ante
from caribstud_gui.model.view import box_view
from caribstud_gui.school import exam, trials
from caribstud_gui.school.challenge_hands import challenge_deals
from caribstud_gui.school.drills import Driller
from caribstud_gui.school.hand_kinds import HandKind, deal_kind
from caribstud_gui.school.rehearsal import new_rehearsal
from caribstud_gui.school.rounds import Drill, DrillRound, Position, question_for
from caribstud_gui.school.sprint import SprintRound, sprint_question
from caribstud_gui.school.trials import Trial, TrialResult
from caribstud_gui.storage.tables.library import BUILT_IN
from caribstud_gui.tournament import records
from caribstud_gui.tournament.characters import RANKED, after_character


def best_played(rules, wagers, deal, choose=lambda hand: advise_hand(hand).best):
    meter = rules.jackpot.start if rules.jackpot else 0
    played = deal_round(rules, [Box(1, PLAYER, wagers)], DECK, meter, deal)
    while played.turn:
        played = played.after(choose(box_view(played, played.turn)))
    return box_view(played, played.boxes[0])


def challenge(save, stop, rules, random, **how):
    attempt = trials.trial_attempt(save, stop.table, random)
    for deal in challenge_deals(attempt.code):
        attempt = attempt.after(best_played(rules, Wagers(rules.example_ante), deal, **how))
    attempt.store(save)
    return trials.challenge_result(rules, attempt)


def trial(stop, rules, random):
    if stop.trial is Trial.CASINO_NIGHT:
        night = new_rehearsal(stop.table, rules, random)
        for planned in night.plan:
            night = night.after(best_played(rules, night.wagers, planned.deal))
            night = night.checked(queried=night.hands[-1].wrong)
        return trials.rehearsal_result(night)
    drill = Drill(stop.trial.value)
    if stop.trial is Trial.SPRINT:
        played = SprintRound(drill, [sprint_question(rules, n, random) for n in range(stop.score)])
    elif stop.trial is Trial.TEST:
        played = exam.exam_round(rules, random)
    elif stop.trial is Trial.CHANGING_FIVE:  # The drill's own choice of hands counts the table.
        hands = [deal_kind(HandKind.FRESH_START, random, buying=True, five=True) for _ in range(10)]
        played = DrillRound(drill, [question_for(rules, Position(*hand)) for hand in hands])
    else:
        played = Driller(rules, random).round(drill)
    for question in played.questions:
        played.answer(question.advice.best)
    return trials.round_result(rules, played)


def opened(stop, rules):
    return Tournament.open(rules, [PLAYER, *(Owner(style=s) for s in stop.opponents)], stop.hands)


def place_in_tournament(stop, rules, random):
    """By anteing the most until in front, and betting every hand."""
    now = opened(stop, rules)
    while now.stage is not Stage.FINISHED:
        if now.stage is Stage.RESULT:
            now = now.next_hand()
        elif not now.turn:
            now = now.deal(shuffled(random))
        elif now.turn.style:
            now = after_character(now)
        elif now.round:
            now = now.play(Decision.BET)
        else:
            ahead = now.chips[0] > max(now.chips[1:])
            now = now.ante(rules.min_ante if ahead else most_ante(rules, now.chips[0]))
    return now.places()[0]


def test_all_eighteen_shells_are_earned_by_play(save, library):
    random = Random(1)
    for number, stop in enumerate(STOPS.values()):
        rules, log = library.get(stop.table).rules, Logbook.read(save)
        assert (log.reached, log.backs) == (stop.port, PORTS[:number])
        assert tries.end_trial(save, stop, ShellTask.TRIAL, trial(stop, rules, random)).new_shell
        assert Logbook.read(save).reached is PORTS[min(number + 1, 5)]
        result = challenge(save, stop, rules, random)
        assert tries.end_trial(save, stop, ShellTask.CHALLENGE, result).new_shell
        for _ in range(40):
            assert stop.port not in Logbook.read(save).backs
            place = place_in_tournament(stop, rules, random)
            assert tries.end_tournament(save, stop, place).new_shell == (place == 1)
            if place == 1:
                break
    assert Logbook.read(save).shells == 18 and Logbook.read(save).backs == PORTS


def test_every_table_is_a_stop_and_each_stop_is_harder():
    assert sorted(stop.table for stop in STOPS.values()) == sorted(BUILT_IN)
    assert {stop.trial for stop in STOPS.values()} == set(Trial) - {Trial.CHALLENGE}
    for near, far in pairwise(STOPS.values()):
        assert far.allowance < near.allowance
        assert sum(map(RANKED.index, far.opponents)) > sum(map(RANKED.index, near.opponents))


def test_betting_everything_misses_the_mark_and_a_later_miss_takes_nothing_away(save, library):
    stop, rules, random = STOPS[Port.ARUBA], library.get("casino").rules, Random(2)

    def end(**how):
        return tries.end_trial(
            save, stop, ShellTask.CHALLENGE, challenge(save, stop, rules, random, **how)
        )

    assert not end(choose=lambda _: Decision.BET).passed and Logbook.read(save).shells == 0
    assert end().new_shell and not end().new_shell
    assert not end(choose=lambda _: Decision.FOLD).passed
    assert Logbook.read(save).of(Port.ARUBA, ShellTask.CHALLENGE) == TaskRecord(True, 4, 0)


@pytest.mark.parametrize("task", [ShellTask.CHALLENGE, ShellTask.TRIAL])
def test_an_aided_trial_earns_nothing_and_sets_no_best(save, task):
    outcome = tries.end_trial(save, STOPS[Port.ABOARD], task, TrialResult(False, 20, 0, aided=True))
    assert outcome.aided and Logbook.read(save).of(Port.ABOARD, task) == TaskRecord(False, 1, None)


@pytest.mark.parametrize("dealt", [False, True])
def test_a_tournament_is_aided_only_by_odds_opened_while_its_hand_waits(save, library, dealt):
    stop, table = STOPS[Port.ABOARD], library.get("classic")
    now = opened(stop, table.rules)
    if dealt:
        now = replace(now, antes=(500,) * 3).deal(shuffled(Random(1)))
    records.store(save, stop.slot, now)
    tries.note_aid(save)
    assert tries.under_way(save, stop, ShellTask.TOURNAMENT, table)
    assert tries.end_tournament(save, stop, 1).new_shell != dealt
    assert not tries.under_way(save, stop, ShellTask.TOURNAMENT, table)
    assert tries.end_tournament(save, stop, 1).passed


def test_a_bad_record_costs_only_itself(save):
    TaskRecord(True).store(save, Port.ARUBA, ShellTask.TRIAL)
    save.store_document("cruise", "aboard/trial", '{"won": true, "tries": -1')
    log = Logbook.read(save)
    assert (log.shells, log.reached) == (1, Port.CURACAO) and log.is_open(Port.ABOARD)
