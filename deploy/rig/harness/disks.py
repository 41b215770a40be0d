"""What the guest is given: a stick with the package and a later version of it, and a data disk."""

import re
import shutil
import subprocess
from collections.abc import Sequence
from pathlib import Path

from .twin import driven

TO_THE_FIRST_SCENE = ["answer", *["question.1", "next"] * 2, "question.1", "head-to-job"]


def _make_image(folder: Path, label: str) -> Path:
    image = folder.with_suffix(".img")
    command = ["fakeroot", "mke2fs", "-q", "-t", "ext4", "-L", label, "-d", str(folder), str(image), "256M"]
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
    return image


def unpack(package: Path, folder: Path) -> None:
    subprocess.run(["dpkg-deb", "--raw-extract", package, folder], check=True)


def make_stick(package: Path, unpacked: Path, folder: Path) -> Path:
    folder.mkdir()
    shutil.copy(package, folder / "tradebench.deb")
    control = unpacked / "DEBIAN/control"
    control.write_text(re.sub(r"(?m)^Version: .*", r"\g<0>+next", control.read_text()))
    command = ["dpkg-deb", "--root-owner-group", "-Znone", "--build", str(unpacked), str(folder / "next.deb")]
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
    return _make_image(folder, "stick")


def make_data(program: Sequence[str], board: Path, folder: Path) -> Path:
    """Holds the reference board.toml, and a timed-out cb-11, which unlocks the first Diagnose job."""
    with driven(program, folder, "--level=cb-11") as twin:
        for button in TO_THE_FIRST_SCENE:
            twin.do(f"tap {button}")
        while (screen := twin.screen()) != "report":
            twin.do("tap skip" if screen == "walkthrough" else "tap continue")
            twin.do("wait 160000")
    shutil.copy(board, folder / "board.toml")
    return _make_image(folder, "tradebench")
