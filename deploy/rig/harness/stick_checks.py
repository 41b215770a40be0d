"""Updates from a FAT32 stick on the guest's USB bus. Each check returns what it saw, or raises Failure."""

import json
import shutil
import subprocess
from collections.abc import Sequence
from pathlib import Path

from .machine import Machine, Point
from .student import Student, screens_shown, wait_for_screen
from .system_checks import DATA, data_digest
from .tally import expect
from .twin import driven

STICKS = "/media/tradebench"
CONTENT = f"tradebench content --data {DATA}"
# Padding makes a pack of 1.6 MB, which the slowed stick takes 16 s to hand over.
PADDED_PICTURES = 8
PADDING = " " * 200_000
SLOW_BYTES_PER_SECOND = 100_000
PICTURE = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9" width="9" height="9">{}</svg>'


def _run(*command: object) -> None:
    subprocess.run([str(word) for word in command], check=True, stdout=subprocess.DEVNULL)


def _wait_for_cleanup(machine: Machine) -> None:
    machine.wait_for("the mount point to go", lambda: not machine.run(f"ls {STICKS}"), seconds=60)


def _installed(machine: Machine) -> object:
    return json.loads(machine.run(f"{CONTENT} status --json"))["installed"]


def _sectors_read(machine: Machine) -> int:
    return int(machine.run("cat /sys/block/sd?/stat").split()[2])


class Update:
    """A signed pack on a stick, and where the buttons for installing it are drawn."""

    def __init__(self, program: Sequence[str], folder: Path) -> None:
        self._program = program
        self._folder = folder
        self._image = folder / "stick.img"
        self._public_key = folder / "lab.key.pub"
        sources, key, pack = folder / "sources", folder / "lab.key", folder / "sticks/sda/LAB.PACK"
        pack.parent.mkdir(parents=True)
        _run(*program, "content", "new", sources)
        (sources / "art/padding").mkdir(parents=True)
        for number in range(PADDED_PICTURES):
            (sources / f"art/padding/{number}.svg").write_text(PICTURE.format(PADDING))
        _run(*program, "content", "keygen", key)
        _run(*program, "content", "build", sources, "--key", key, "-o", pack)
        with self._image.open("wb") as image:
            image.truncate(64 << 20)
        _run("mformat", "-i", self._image, "-F", "::")
        _run("mcopy", "-i", self._image, pack, "::")

    def _buttons(self) -> tuple[Point, Point]:
        """Rehearses the install on the host, for the places of `install` and `done`."""
        data = self._folder / "data"
        shutil.rmtree(data, ignore_errors=True)
        _run(*self._program, "content", "trust", self._public_key, "--data", data)
        with driven(self._program, data, f"--sticks={self._folder / 'sticks'}") as twin:
            twin.do("wait 500")
            install = twin.item("install").center
            twin.do("tap install")
            twin.do("wait 500")
            return install, twin.item("done").center

    def _prepare(self, machine: Machine) -> tuple[Point, Point]:
        """Trusts the key as root would over SSH, and starts the kiosk afresh at its menu."""
        with machine.paused():
            buttons = self._buttons()
        screens = len(screens_shown(machine))
        machine.run(f"""
            systemctl restart tradebench
            echo {self._public_key.read_text().strip()} >/tmp/lab.pub
            umask 077
            {CONTENT} trust /tmp/lab.pub
        """)
        machine.wait_for("the menu", lambda: "menu" in screens_shown(machine)[screens:], seconds=60)
        machine.sleep(2)
        return buttons

    def pulled_in_mid_copy_changes_nothing(self, student: Student) -> str:
        machine = student.machine
        install, _ = self._prepare(machine)
        before = data_digest(machine)
        try:
            with machine.stick(self._image):
                wait_for_screen(machine, "update")
                machine.run("sleep 1; echo 1 >/proc/sys/vm/drop_caches")
                machine.slow_sticks(SLOW_BYTES_PER_SECOND)
                start = _sectors_read(machine)
                student.tap_at(install)
                machine.wait_for("the copy to start", lambda: _sectors_read(machine) > start + 100)
                copied = (_sectors_read(machine) - start) // 2
        finally:
            machine.slow_sticks(0)
        _wait_for_cleanup(machine)
        machine.wait_for("the failure in the log", lambda: "| failed: " in machine.log())
        machine.screenshot().save(student.results / "stick-pulled.png")
        expect("the data", data_digest(machine), before)
        expect("restarts", machine.run("systemctl show --value --property NRestarts tradebench"), "0")
        return f"pulled after {copied} KiB; the data is unchanged and the mount is gone"

    def installs_from_a_stick(self, student: Student) -> str:
        machine = student.machine
        install, done = self._prepare(machine)
        expect("the pack before", _installed(machine), None)
        with machine.stick(self._image):
            wait_for_screen(machine, "update")
            options = set(machine.run(f"findmnt -no OPTIONS {STICKS}/*").split(","))
            expect("missing mount options", {"rw", "nosuid", "nodev", "noexec"} - options, set())
            machine.sleep(1)
            student.tap_at(install)
            machine.wait_for("the install", lambda: "| installed" in machine.log(), seconds=60)
            machine.sleep(3)
            machine.screenshot().save(student.results / "stick-installed.png")
            student.tap_at(done)
            wait_for_screen(machine, "menu")
        _wait_for_cleanup(machine)
        expect("a pack is installed", _installed(machine) is not None, True)
        command = ["mtype", "-i", str(self._image), "::tradebench-log.txt"]
        log = subprocess.run(command, capture_output=True, text=True, check=False).stdout.strip()
        expect("the end of the log on the pulled stick", log.split(" | ")[-1], "installed")
        return log.splitlines()[-1]
