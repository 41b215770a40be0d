"""Updates of the program from a stick. Each check returns what it saw, or raises Failure."""

import re
from functools import partial
from pathlib import Path

from . import image_checks, sticks
from .lab import Lab
from .machine import Machine, Point
from .stick_checks import plugged, plugged_into_twin
from .student import Student, screens_shown
from .system_checks import DATA, service, wait_for_menu
from .tally import Failure, expect

STAMP = re.compile(rb"(?<=\0tradebench-program-version=)\d[^\0]*")
ELF_ENTRY_POINT = slice(24, 32)
PATIENCE = 180


class Update:
    """The packaged program with the first digit of its version raised, signed and on a stick."""

    def __init__(self, lab: Lab, digit: int, starts: bool) -> None:
        program = bytearray(lab.executable.read_bytes())
        stamp = STAMP.search(program)
        if not stamp:
            raise Failure("the program has no version stamp")
        program[stamp.start()] = ord(str(digit))
        self.version = program[stamp.start() : stamp.end()].decode()
        if not starts:
            program[ELF_ENTRY_POINT] = bytes(8)
        executable = lab.folder / f"program-{digit}"
        executable.write_bytes(program)
        self.file = executable.with_suffix(".tbprogram")
        lab.tradebench("program", "build", executable, "--key", lab.key, "-o", self.file)
        self.stick: Path = sticks.fat32(executable.with_suffix(".stick"), self.file)


def program(lab: Lab) -> None:
    card, sound, broken = lab.card(faceplate=True), Update(lab, 8, True), Update(lab, 9, False)
    with lab.boot(card) as machine, lab.student(machine) as student, machine.stick(sound.stick):
        machine.wait_for("the offer", partial(_shows_program_update, machine), PATIENCE)
        with plugged_into_twin(lab, student, sound.file):
            student.sees("offer")
            install = student.twin.item("install").center
        student.tap_at(install)
        machine.run(
            f"timeout {PATIENCE} sh -c 'until [ -s {DATA}/programs/unfinished.tmp ]; do sleep 0.02; done'"
        )
    with lab.boot(card) as machine, lab.student(machine) as student:
        lab.check("cut update", _packaged_program_runs, machine)
        if lab.check("program update", partial(_installs, sound, install), student):
            lab.check("rollback", partial(_is_rolled_back, broken, sound, install), student)
    lab.tally.check("root after updates", partial(image_checks.root_is_unchanged, lab, card))


def _shows_program_update(machine: Machine, since: str = "") -> bool:
    log = machine.log()
    return since in log and screens_shown(machine, log.rindex(since) if since else 0)[-1:] == [
        "program-update"
    ]


def _packaged_program_runs(machine: Machine) -> str:
    wait_for_menu(machine, 0)
    expect(
        "the program", machine.run(f"readlink /proc/{service(machine, 'MainPID')}/exe"), "/usr/bin/tradebench"
    )
    return "the power went while an update was being written, and the old program starts"


def _install(student: Student, update: Update, button: Point, outcome: str) -> None:
    """Returns once `outcome` is in the log and on the screen, and has been put away."""
    machine = student.machine
    with plugged(machine, update.stick):
        machine.wait_for("the offer", partial(_shows_program_update, machine), PATIENCE)
        machine.sleep(1)
        student.tap_at(button)
        machine.wait_for(outcome, partial(_shows_program_update, machine, outcome), PATIENCE)
        machine.sleep(8)
        machine.screenshot().save(student.results / f"after-{update.version}.png")
    # Done is where Install was.
    student.tap_at(button)
    student.wait(0)


def _installs(update: Update, button: Point, student: Student) -> str:
    machine = student.machine
    _install(student, update, button, f"starting Tradebench {update.version}")
    machine.wait_for(
        "it to be kept", lambda: f"keeping Tradebench {update.version}" in machine.log(), PATIENCE
    )
    process = f"/proc/{service(machine, 'MainPID')}"
    expect("the program", machine.run(f"readlink {process}/exe"), "/memfd:tradebench (deleted)")
    expect("its user", machine.run(f"stat --format %U {process}"), "tradebench")
    expect("failures", "tradebench.service: Failed" in machine.log(), False)
    line = sticks.last_log_line(update.stick)
    expect("the end of the stick's log", line.split(" | ")[-1], "installed")
    return line


def _is_rolled_back(broken: Update, sound: Update, button: Point, student: Student) -> str:
    machine = student.machine
    _install(student, broken, button, f"Tradebench {broken.version} failed 3 starts")
    started = re.findall(r"starting Tradebench (\S+)", machine.log())
    expect("the starts", started, [sound.version, *[broken.version] * 3, sound.version])
    kept = ["current", "lock", "rejected"]
    machine.wait_for(f"the files {kept}", lambda: machine.run(f"ls {DATA}/programs").split() == kept)
    return sticks.last_log_line(broken.stick)
