import re

import pytest

from installers.notices import qt_attributions
from installers.project import ROOT, BuildError


def test_the_kept_notices_are_those_of_the_locked_qt():
    lock = (ROOT / "locks" / "bundle.txt").read_text("utf-8")
    notices = qt_attributions(re.search(r"pyside6-essentials==(\S+)", lock)[1])
    for name in ("Emoji Segmenter", "Public Suffix List", "libpsl", "XSVG", "Wayland Protocol"):
        assert name in notices


def test_another_qt_stops_the_build():
    with pytest.raises(BuildError, match="list_qt_notices"):
        qt_attributions("6.4.2")
