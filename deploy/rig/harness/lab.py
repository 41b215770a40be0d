"""What each part of the rig starts from: the built image, a technician's files, and a folder of its own."""

import shutil
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TypeVar

from . import host
from .card import Card
from .machine import Machine, Size, powered
from .student import Student
from .tally import Failure, Tally
from .twin import SEED, SIZE, Twin, driven

REPOSITORY = Path(__file__).parents[3]
PIN = "48213579"
PASSPHRASE = "a phrase for the rig"
NAME = "Bench 3"
TIME_ZONE = "America/Chicago"

Subject = TypeVar("Subject", Machine, Student)


class Lab:
    def __init__(self, package: Path, image: Path, work: Path, part: str, tally: Tally) -> None:
        self.package = package
        self.image = image
        self.base = work / "base.img"
        self.tally = tally
        self.results = work / "results" / part
        self.folder = work / "scratch" / part
        for folder in (self.results, self.folder):
            shutil.rmtree(folder, ignore_errors=True)
            folder.mkdir(parents=True)
        self.unpacked = self.folder / "package"
        host.run("dpkg-deb", "--raw-extract", package, self.unpacked)
        self.executable = self.unpacked / "usr/bin/tradebench"
        self.program = ["qemu-aarch64", "-L", str(work / "root"), str(self.executable)]
        self.key = self.folder / "lab.key"
        self.twin_data = self.folder / "data"
        self.twin_sticks = self.folder / "sticks"
        self._kernel = work / "kernel"
        self._boots = 0

    def tradebench(self, *arguments: object, typed: str = "") -> str:
        """A command of the packaged program, on the twin's data."""
        return host.run(*self.program, f"--data={self.twin_data}", *arguments, typed=typed)

    def blank_card(self, image: Path) -> Card:
        return Card(image, self.folder / "card.img")

    def card(self, faceplate: bool = False) -> Card:
        """Freshly written, with tradebench.txt filled in. The twin is set up from the same file."""
        card = self.blank_card(self.image)
        self.tradebench("content", "keygen", self.key)
        card.copy_in(self.key.with_suffix(".key.pub"))
        card.fill_in(name=NAME, pin=PIN, time_zone=TIME_ZONE, trust=["lab.key.pub"])
        if faceplate:
            card.write("board.toml", (REPOSITORY / "board/reference.toml").read_text())
            card.fill_in(board="board.toml")
        self.set_up_twin()
        return card

    def set_up_twin(self) -> None:
        """From the tradebench.txt that was last put on the card."""
        self.tradebench("setup", self.folder / "tradebench.txt")

    @contextmanager
    def boot(
        self, card: Card, size: Size = SIZE, options: str = "", disks: Sequence[Path] = ()
    ) -> Iterator[Machine]:
        """Leaving the block cuts the power."""
        self._boots += 1
        options = (
            f"{card.read('cmdline.txt').strip()} systemd.setenv=TRADEBENCH_OPTIONS=--seed={SEED} {options}"
        )
        log = self.results / f"boot-{self._boots}.log"
        with powered(self._kernel, options, [card.file, *disks], size, log) as machine:
            yield machine

    @contextmanager
    def twin(self, *options: str) -> Iterator[Twin]:
        self.twin_sticks.mkdir(exist_ok=True)
        with driven(self.program, self.twin_data, f"--sticks={self.twin_sticks}", *options) as twin:
            yield twin

    @contextmanager
    def student(self, machine: Machine) -> Iterator[Student]:
        """One for each start of the kiosk, since only its first attempt has the known seed."""
        with self.twin() as twin:
            yield Student(machine, twin, self.results)

    def check(self, name: str, check: Callable[[Subject], str], subject: Subject) -> bool:
        passed = self.tally.check(name, lambda: check(subject))
        if not passed:
            machine = subject.machine if isinstance(subject, Student) else subject
            with suppress(Failure, OSError):
                machine.screenshot().save(self.results / f"failed-{name.replace(' ', '-')}.png")
        return passed
