"""Checks of the card image and its first boot. Each returns what it saw, or raises Failure."""

import os
import re
from contextlib import suppress
from functools import partial

from . import coil_checks, host, play_checks, system_checks
from .card import CARD_BYTES, DATA, ROOT, Card, digest, extent
from .lab import NAME, PIN, REPOSITORY, TIME_ZONE, Lab
from .machine import Machine
from .student import Student, wait_for_screen
from .tally import Failure, expect
from .twin import SIZE

# What Raspberry Pi Imager adds to cmdline.txt when it is told to customise the system.
IMAGER_OPTIONS = (
    "systemd.run=/boot/firstrun.sh systemd.run_success_action=reboot systemd.unit=kernel-command-line.target"
)
NEW_PIN = "00917364"


def wrong_bases(lab: Lab) -> None:
    lab.tally.check("wrong bases", partial(_wrong_bases_are_refused, lab))


def first_boot(lab: Lab) -> None:
    card = lab.card(faceplate=True)
    with lab.boot(card) as machine:
        if not lab.check("boot", system_checks.boots_unprivileged, machine):
            return
        lab.check("first frame", system_checks.time_to_first_frame, machine)
        lab.check("closed", _is_closed, machine)
        lab.check("growth", partial(data_fills_the_card, card), machine)
        lab.check("setup", partial(setup_was_applied, card), machine)
        lab.check("speech", system_checks.engine_speaks_in_the_sandbox, machine)
        lab.check("console", system_checks.keeps_the_console, machine)
        with lab.student(machine) as student:
            lab.check("handle", play_checks.bouncing_handle_tests_once, student)
            lab.check("pulse", coil_checks.pulsed_once, student)
            lab.check("job", play_checks.job_is_finished, student)
    card.fill_in(pin=NEW_PIN)
    lab.set_up_twin()
    with lab.boot(card, (SIZE[1], SIZE[0])) as machine, lab.student(machine) as student:
        lab.check("next first frame", system_checks.time_to_first_frame, machine)
        lab.check("rotation", play_checks.turned_panel_takes_touches, student)
        lab.check("power cut", play_checks.progress_survived, student)
        lab.check("forgotten PIN", partial(_new_pin_opens_the_desk, card), student)
    lab.tally.check("root", partial(root_is_unchanged, lab, card))


def mistakes(lab: Lab) -> None:
    card = lab.blank_card(lab.image)
    card.fill_in(name=NAME, time_zone="Chicago Time")
    with suppress(Failure):
        lab.set_up_twin()
    with lab.boot(card, options=IMAGER_OPTIONS) as machine, lab.student(machine) as student:
        lab.check("mistake", _mistake_is_shown, student)


def root_is_unchanged(lab: Lab, card: Card) -> str:
    expect("the root partition's hash", digest(card.file, ROOT), digest(lab.image, ROOT))
    return "every byte of the root partition is as it was built"


def data_fills_the_card(card: Card, machine: Machine) -> str:
    partition = extent(card.file, DATA)
    expect("the end of the data partition", partition.stop, CARD_BYTES)

    def size() -> int:
        return int(machine.run("df --block-size=1 --output=size /data").split()[-1])

    machine.wait_for("the file system to grow", lambda: size() > 0.97 * len(partition), seconds=60)
    return f"the data's file system has {size() / 2**30:.1f} GiB of an 8 GiB card"


def setup_was_applied(card: Card, machine: Machine) -> str:
    expect("the PIN in tradebench.txt", PIN in card.read("tradebench.txt"), False)
    settings = machine.run(f"cat {system_checks.DATA}/kiosk.json")
    expect("settings that are missing", [value for value in (NAME, TIME_ZONE) if value not in settings], [])
    expect("a trusted key", "(lab.key)" in machine.run(f"{system_checks.TRADEBENCH} content status"), True)
    expect("the boot partition", machine.run("findmnt -no OPTIONS /boot/firmware").split(",")[0], "ro")
    return "name, time zone and key are set, and the PIN is gone from tradebench.txt"


def _new_pin_opens_the_desk(card: Card, student: Student) -> str:
    student.sign_in_as_instructor(NEW_PIN)
    expect("the PIN in tradebench.txt", NEW_PIN in card.read("tradebench.txt"), False)
    return "a new PIN in tradebench.txt opens the instructor's pages"


def _is_closed(machine: Machine) -> str:
    machine.run("systemctl is-system-running --wait || true")
    expect("failed units", machine.run("systemctl --failed --plain --no-legend"), "")
    expect("open ports", system_checks.open_ports(machine), [])
    expect("first-boot services that ran", system_checks.first_boot_services_run(machine), [])
    expect("resizing", re.findall(r"\bresize\b|\binit=", machine.run("cat /proc/cmdline")), [])
    expect("passwords", set(machine.run("cut -d: -f2 /etc/shadow").split()), {"*"})
    machine.run("systemctl is-active NetworkManager; systemctl is-active systemd-timesyncd")
    expect("the package", machine.run("dpkg --verify tradebench; dpkg --audit tradebench"), "")
    return "no open port, password, failed unit or first-boot service; NetworkManager runs"


def _mistake_is_shown(student: Student) -> str:
    machine = student.machine
    wait_for_screen(machine, "setup-problems")
    student.sees("mistake")
    expect(
        "the mistake's line", any(item.label.startswith("Line 12: ") for item in student.twin.items()), True
    )
    expect("the name", NAME in machine.run(f"cat {system_checks.DATA}/kiosk.json || true"), False)
    return "a wrong time zone is shown with its line, and nothing is set; Imager's customisation is ignored"


def _refusal(lab: Lab, base: object) -> str:
    try:
        host.run("env", f"TRADEBENCH_WORK={lab.folder}", REPOSITORY / "deploy/build-image", base, lab.package)
    except Failure as failure:
        return str(failure)
    raise Failure(f"an image was built from {base}")


def _wrong_bases_are_refused(lab: Lab) -> str:
    wrong, text = lab.folder / "wrong.img", lab.folder / "text"
    root = f"{wrong}?offset={extent(lab.base, ROOT).start}"

    def changed(path: str, contents: str | None) -> str:
        host.run("cp", "--sparse=always", lab.base, wrong)
        text.write_text(contents or "")
        write = f"write {text} {path}" if contents else ""
        host.run("debugfs", "-w", "-f-", root, typed=f"rm {path}\n{write}\n")
        return _refusal(lab, wrong)

    refusals = {
        "not Raspberry Pi OS": changed("/etc/rpi-issue", None),
        "bullseye, not bookworm or trixie": changed("/usr/lib/os-release", "VERSION_CODENAME=bullseye\n"),
        "32-bit": changed("/var/lib/dpkg/status", "Package: dpkg\nArchitecture: armhf\n"),
        "depends on": changed("/var/lib/dpkg/status", "Package: dpkg\nArchitecture: arm64\nVersion: 1\n"),
        "has a desktop": changed("/usr/sbin/lightdm", "a desktop"),
        "already a Tradebench image": _refusal(lab, lab.image),
        "not a disk image": _refusal(lab, lab.package),
    }
    os.truncate(wrong, 100 << 20)
    host.run("xz", "-0", "--keep", wrong)
    refusals["it is cut short"] = _refusal(lab, f"{wrong}.xz")
    os.truncate(f"{wrong}.xz", 5000)
    refusals["damaged or cut short"] = _refusal(lab, f"{wrong}.xz")
    for cause, refusal in refusals.items():
        if cause not in refusal:
            raise Failure(f"wanted {cause!r} in: {refusal}")
    return f"{len(refusals)} wrong bases are each refused with the cause"
