"""Where the artwork, sounds and built-in tables are."""

from pathlib import Path

_PACKAGE = Path(__file__).parent
# A wheel or bundle has the assets inside the package; a checkout has them beside it.
ASSETS = _PACKAGE / "assets" if (_PACKAGE / "assets").is_dir() else _PACKAGE.parent / "assets"
