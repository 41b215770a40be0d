"""Runs the parts that are named, or all of them. Each starts from a fresh card."""

import shutil
import sys
from collections.abc import Callable
from pathlib import Path

from . import (
    coil_checks,
    desk_checks,
    frame_counts,
    image_checks,
    manual_checks,
    package_checks,
    play_checks,
    program_checks,
    reset_checks,
    stick_checks,
)
from .lab import Lab
from .tally import Failure, Tally

PARTS: dict[str, Callable[[Lab], None]] = {
    "bases": image_checks.wrong_bases,
    "first-boot": image_checks.first_boot,
    "mistakes": image_checks.mistakes,
    "settings": desk_checks.settings,
    "coil": coil_checks.coil,
    "probes": play_checks.probes,
    "resets": reset_checks.resets,
    "sticks": stick_checks.sticks,
    "program": program_checks.program,
    "package": package_checks.package,
    "manual": manual_checks.manual,
    "frames": frame_counts.frames,
}


def main() -> int:
    package, image, work = map(Path, sys.argv[1:4])
    parts = sys.argv[4:] or list(PARTS)
    if unknown := [part for part in parts if part not in PARTS]:
        print(f"There is no part {unknown[0]}. The parts are {', '.join(PARTS)}.", file=sys.stderr)
        return 2
    tally = Tally()
    for part in parts:
        lab = Lab(package, image, work, part, tally)
        try:
            PARTS[part](lab)
        except (Failure, OSError) as failure:
            tally.fail(f"the rest of {part}", failure)
        shutil.rmtree(lab.folder)
    print(tally)
    return 1 if tally.failed else 0


if __name__ == "__main__":
    sys.exit(main())
