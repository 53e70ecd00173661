from pathlib import Path
from random import Random
from shutil import copytree

from caribstud_gui.school import challenges, exam
from caribstud_gui.school.drill_progress import DrillProgress
from caribstud_gui.school.drills import Driller
from caribstud_gui.school.lessons import Bookmark, bookmarks
from caribstud_gui.school.summary import summary
from caribstud_gui.storage.save.save import Save
from caribstud_gui.storage.tables.library import Library, TableEntry

RELEASE_2 = Path(__file__).parents[1] / "storage/samples/release-2/data"


def test_the_second_releases_school_opens_whole(tmp_path):
    copytree(RELEASE_2, tmp_path / "data")
    save, library = Save.open(tmp_path / "data"), Library(tmp_path / "data")
    casino, oasis, school = library.get("casino"), library.get("oasis"), summary(save)
    assert (school.lessons_passed, bookmarks(save)["pairs"]) == (2, Bookmark(2))
    assert school.best_test.table == "Classic"
    done, half = school.attempts
    assert (done.finished, len(half.hands), len(half.given_up)) == (True, 9, 1)
    for attempt, table in ((done, casino), (half, oasis)):
        costs = [answer.cost for answer in challenges.decisions(table.rules, attempt)]
        assert abs(sum(costs) - attempt.score) < 1e-6
    tests = [exam.load_open(save, table) for table in (casino, oasis)]
    assert [(len(test.answers), test.marked) for test in tests] == [(5, 5), (7, 7)]
    assert exam.load_open(save, TableEntry("own:casino", casino.rules)) is None
    assert DrillProgress.load(save, lambda: 0, Driller(casino.rules, Random()).is_fair).waiting()
    save.close()
