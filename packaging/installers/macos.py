"""The macOS disk image: the app, beside a link to Applications to drag it to."""

import platform
import shutil
from pathlib import Path

from installers import bundle
from installers.project import DIST, NAME, VERSION, empty_folder, expect, run, say


def build() -> list[Path]:
    expect(platform.system() == "Darwin", "The macOS package can be built only on a Mac.")
    work = bundle.freeze("macos", bundle.native_python())
    volume = empty_folder(work / "volume")
    app = (work / f"{NAME}.app").rename(volume / f"{NAME}.app")
    # PyInstaller signs ad hoc, without which Apple silicon would not start the app at all.
    run("codesign", "--verify", "--deep", app)
    bundle.smoke_test(app / "Contents" / "MacOS" / "caribstud")

    say("Packing")
    (volume / "Applications").symlink_to("/Applications")
    shutil.copy(work / "Licences.txt", volume)
    image = DIST / f"caribstud-{VERSION}-macos-{platform.machine()}.dmg"
    run(
        "hdiutil", "create", "-ov", "-format", "UDZO", "-volname", NAME, "-srcfolder", volume, image
    )
    return [image]
