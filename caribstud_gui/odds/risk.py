"""How much to bring: the least bankroll that keeps the chance of going bust within a limit."""

import numpy as np

from ..model.rules import Rules
from .edge import Edge
from .progress import Progress
from .strategies import OPTIMAL
from .trip import affordable_work, counted, reporting
from .trip_limits import check_bankroll, check_plan, check_risk
from .walk import Walk


def least_bankroll(
    rules: Rules,
    ante: int,
    hands: int,
    risk: float,
    strategy: str = OPTIMAL,
    progress: Progress | None = None,
    *,
    edge: Edge | None = None,
) -> int:
    """The least whole number of antes, as money, that goes bust with a chance of at most `risk`.

    It works backwards from the last hand, which finds the risk of every bankroll in one pass.
    """
    check_risk(risk)
    check_plan(rules, ante, hands)
    edge, progress = counted(rules, ante, strategy, progress, edge)
    walk, need = Walk(edge, ante, 0, hands), rules.antes_to_play
    # With `n` hands left, a bankroll of tops[n - 1] antes or more is safe.
    tops = need + np.maximum(np.maximum.accumulate(walk.falls), 0) + 1
    work = affordable_work(tops * walk.depths)

    ruin = np.ones((len(walk.changes), need))  # [layer][whole antes]
    for top in reporting(tops.tolist(), work, progress):
        before = np.zeros((len(ruin), top))
        for move in walk.moves:
            first, last = max(need, -move.antes), min(top, ruin.shape[1] - move.antes)
            if first < last:
                after = ruin[move.to_layers, first + move.antes : last + move.antes]
                before[move.layers, first:last] += move.chance * after
        before[:, :need] = 1
        ruin = before
    bankroll = int(np.count_nonzero(ruin[0] > risk)) * ante
    check_bankroll(rules, bankroll, ante)
    return bankroll
