"""Sticks on the guest's USB bus. Each check returns what it saw, or raises Failure."""

import json
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from . import sticks as formats
from .card import digest
from .lab import PASSPHRASE, PIN, Lab
from .machine import Machine
from .student import Student, wait_for_screen
from .system_checks import TRADEBENCH, data_digest, service, wait_for_menu
from .tally import expect

STICKS = "/media/tradebench"
# Padding makes a pack of 1.6 MB, which the slowed stick takes 16 s to hand over.
PADDED_PICTURES = 8
PADDING = " " * 200_000
SLOW_BYTES_PER_SECOND = 100_000
PICTURE = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9" width="9" height="9">{}</svg>'


def sticks(lab: Lab) -> None:
    card, pack = lab.card(), _build_pack(lab)
    card.fill_in(passphrase=PASSPHRASE)
    lab.set_up_twin()
    with lab.boot(card) as machine, lab.student(machine) as student:
        wait_for_menu(machine, 0)
        lab.check("unusable sticks", partial(_unusable_sticks_say_why, lab), student)
        lab.check("stick formats", partial(_exports_reach_each_format, lab), student)
        lab.check("lab's stick", partial(_lab_stick_is_synced, lab), student)
        lab.check("read-only sticks", partial(_read_only_sticks_are_left_alone, lab), student)
        lab.check("pulled stick", partial(_pulled_in_mid_copy_changes_nothing, lab, pack), student)
        lab.check("pack", partial(_pack_is_installed, lab, pack), student)


@contextmanager
def plugged(machine: Machine, stick: Path, write_protected: bool = False) -> Iterator[None]:
    """Pulls it without warning at the end of the block, and waits for the system to clean up."""
    with machine.stick(stick, write_protected):
        machine.wait_for("the stick", lambda: bool(machine.run(f"ls {STICKS}")), seconds=60)
        yield
    machine.wait_for("the mount point to go", lambda: not machine.run(f"ls {STICKS}"), seconds=60)


@contextmanager
def plugged_into_twin(lab: Lab, student: Student, *files: Path) -> Iterator[None]:
    pocket, folder = lab.folder / "pocket", lab.twin_sticks / "sda"
    pocket.mkdir()
    for file in files:
        shutil.copy(file, pocket)
    pocket.rename(folder)
    try:
        student.wait(1000)
        yield
    finally:
        shutil.rmtree(folder)


def _build_pack(lab: Lab) -> Path:
    sources, pack = lab.folder / "sources", lab.folder / "LAB.PACK"
    lab.tradebench("content", "new", sources)
    (sources / "art/padding").mkdir(parents=True)
    for number in range(PADDED_PICTURES):
        (sources / f"art/padding/{number}.svg").write_text(PICTURE.format(PADDING))
    lab.tradebench("content", "build", sources, "--key", lab.key, "-o", pack)
    return pack


def _unusable_sticks_say_why(lab: Lab, student: Student) -> str:
    damaged = formats.ntfs(lab.folder / "damaged")
    with damaged.open("r+b") as file:
        # The first four entries of its list of files are all that tell its kind.
        file.seek((16 + 4) << 10)
        file.write(bytes(8 << 10))
    note = lab.twin_sticks / "sda.unusable"
    for found, stick in [
        ("apfs", formats.from_a_mac(formats.apfs(lab.folder / "apfs"), formats.APFS)),
        ("", formats.blank(lab.folder / "blank")),
        ("ntfs", damaged),
    ]:
        with plugged(student.machine, stick):
            (lab.folder / "note").write_text(found)
            (lab.folder / "note").rename(note)
            student.wait(0)
            student.sees(f"unusable-{stick.stem}")
        note.unlink()
        student.wait(0)
    return "a Mac's APFS stick, a blank one and a damaged one each say why on the screen"


def _export(lab: Lab, student: Student, shot: str) -> list[str]:
    """From the instructor's first page. Returns the lists of attempts that are then on sticks."""
    with plugged_into_twin(lab, student):
        student.tap("export")
        student.sees(shot, student.twin.item("done"))
        student.tap("done")
    return student.machine.run(f"find {STICKS} -name attempts.csv").split()


def _exports_reach_each_format(lab: Lab, student: Student) -> str:
    student.sign_in_as_instructor(PIN)
    mac = formats.from_a_mac(formats.exfat(lab.folder / "mac"))
    efi = digest(mac, 1)
    for stick, partition in [
        (formats.fat32(lab.folder / "fat32"), None),
        (formats.from_windows(formats.exfat(lab.folder / "exfat")), 1),
        (formats.from_windows(formats.ntfs(lab.folder / "ntfs")), 1),
        (mac, 2),
    ]:
        with plugged(student.machine, stick):
            expect(f"exports on {stick.stem}", bool(_export(lab, student, f"export-{stick.stem}")), True)
            expect("what is mounted", student.machine.run(f"ls {STICKS}")[3:], str(partition or ""))
            options = set(student.machine.run(f"findmnt -no OPTIONS {STICKS}/*").split(","))
            expect("missing mount options", {"ro", "nosuid", "nodev", "noexec"} - options, set())
        expect(f"{stick.stem} is dirty", formats.is_dirty(stick, partition), False)
    expect("the Mac's EFI partition", digest(mac, 1), efi)
    return "exported to FAT32, exFAT, NTFS and a Mac's layout; each is clean when pulled, and EFI untouched"


def _lab_stick_is_synced(lab: Lab, student: Student) -> str:
    """Goes on from `_exports_reach_each_format`."""
    stick, carried = formats.from_windows(formats.exfat(lab.folder / "lab")), []
    for visit in ("first", "second"):
        with plugged(student.machine, stick), plugged_into_twin(lab, student):
            student.tap("sync-stick")
            student.sees(f"sync-{visit}", student.twin.item("done"))
            student.tap("done")
            carried += student.machine.run(f"ls -A {STICKS}/*/tradebench-lab").split()
        expect("the stick is dirty", formats.is_dirty(stick, 1), False)
    expect("the different files, one from each visit", (len(carried), len(set(carried))), (2, 2))
    return "Sync Stick makes its folder, replaces its file at the next visit, and leaves the stick clean"


def _read_only_sticks_are_left_alone(lab: Lab, student: Student) -> str:
    """Goes on from `_exports_reach_each_format`."""
    dirty = formats.from_windows(formats.ntfs(lab.folder / "dirty", ejected=False))
    expect("the stick is dirty", formats.is_dirty(dirty, 1), True)
    locked = formats.from_windows(formats.exfat(lab.folder / "locked"))
    for stick in (dirty, locked):
        before = digest(stick, 1)
        with plugged(student.machine, stick, write_protected=stick == locked):
            student.machine.run(f"mountpoint {STICKS}/*")
            expect(f"exports on {stick.stem}", _export(lab, student, f"export-{stick.stem}"), [])
        expect(f"the {stick.stem} stick", digest(stick, 1), before)
    return "NTFS that was not ejected, and a write-protected stick, can be read and are not changed"


def _sectors_read(machine: Machine) -> int:
    return int(machine.run("cat /sys/block/sd?/stat").split()[2])


def _pulled_in_mid_copy_changes_nothing(lab: Lab, pack: Path, student: Student) -> str:
    machine, before = student.machine, data_digest(student.machine)
    try:
        with (
            plugged(machine, formats.fat32(lab.folder / "pack", pack)),
            plugged_into_twin(lab, student, pack),
        ):
            install = student.twin.item("install").center
            machine.run("echo 1 >/proc/sys/vm/drop_caches")
            machine.slow_sticks(SLOW_BYTES_PER_SECOND)
            start = _sectors_read(machine)
            student.tap_at(install)
            machine.wait_for("the copy to start", lambda: _sectors_read(machine) > start + 100)
            copied = (_sectors_read(machine) - start) // 2
    finally:
        machine.slow_sticks(0)
    machine.wait_for("the failure in the log", lambda: "| failed: " in machine.log())
    machine.screenshot().save(student.results / "stick-pulled.png")
    expect("the data", data_digest(machine), before)
    expect("restarts", service(machine, "NRestarts"), "0")
    student.twin.do("wait 0")
    return f"pulled after {copied} KiB; the data is unchanged and the mount is gone"


def _pack_is_installed(lab: Lab, pack: Path, student: Student) -> str:
    machine, stick = student.machine, formats.fat32(lab.folder / "pack", pack)
    with plugged(machine, stick), plugged_into_twin(lab, student, pack):
        wait_for_screen(machine, "update")
        student.sees("pack-offered", student.twin.item("install"))
        student.tap("install")
        student.sees("pack-installed")
    installed = json.loads(machine.run(f"{TRADEBENCH} content status --json"))["installed"]
    expect("a pack is installed", installed is not None, True)
    line = formats.last_log_line(stick)
    expect("the end of the log on the pulled stick", line.split(" | ")[-1], "installed")
    expect("the stick is dirty", formats.is_dirty(stick, None), False)
    return line
