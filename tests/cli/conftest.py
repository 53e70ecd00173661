import json

import pytest

from caribstud_gui.cli import main


@pytest.fixture
def run(capsys, tmp_path):
    def run(*arguments):
        status = main([*arguments, "--data-dir", str(tmp_path)])
        return status, *capsys.readouterr()

    return run


@pytest.fixture
def figures(run):
    def figures(*arguments):
        status, out, err = run(*arguments, "--json")
        assert (status, err) == (0, "")
        return json.loads(out)

    return figures
