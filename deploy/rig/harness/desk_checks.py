"""The pages behind the PIN. Each check returns what it saw, or raises Failure."""

from functools import partial

from . import image_checks
from .lab import PIN, Lab
from .student import Student, wait_for_screen
from .system_checks import wait_for_menu
from .tally import expect

NETWORK, PASSWORD = "shop", "wirenuts"


def settings(lab: Lab) -> None:
    card = lab.card()
    with lab.boot(card) as machine, lab.student(machine) as student:
        wait_for_menu(machine, 0)
        student.sign_in_as_instructor(PIN)
        lab.check("clock", _clock_is_set, student)
        lab.check("turn over", _picture_is_turned_over, student)
        lab.check("Wi-Fi", _wifi_is_joined, student)
        lab.check("shut down", _shuts_down, student)
    lab.tally.check("root after settings", partial(image_checks.root_is_unchanged, lab, card))


def _follow_the_system(student: Student, button: str) -> None:
    """The twin has no system to ask, so it follows with a refusal, on a page of the same shape."""
    student.twin.tap(button)
    wait_for_screen(student.machine, "outcome")
    student.sees(button, student.twin.item("done"))
    student.tap("done")


def _clock_is_set(student: Student) -> str:
    machine = student.machine
    year = int(machine.run("date +%Y"))
    student.tap("clock", "year.up")
    student.tap_at(student.twin.item("set-clock").center)
    _follow_the_system(student, "set-clock")
    years = machine.run("date +%Y; cut -d- -f1 /sys/class/rtc/rtc0/date").split()
    expect("the years of the clock and of its chip", years, [str(year + 1)] * 2)
    return f"a keyboard typed the PIN, and the clock and its chip went from {year} to {year + 1}"


def _picture_is_turned_over(student: Student) -> str:
    student.tap("kiosk", "rotation", "turn-over")
    student.is_upside_down = True
    student.sees("turned-over")
    student.tap("done", "back")
    return "the picture is turned at once, and touches follow it"


def _wifi_is_joined(student: Student) -> str:
    machine = student.machine
    machine.run(f"/opt/rig/access-point {NETWORK} {PASSWORD}")
    student.tap("wifi", "network")
    student.type(NETWORK)
    student.tap("password")
    student.type(PASSWORD)
    student.tap_at(student.twin.item("join").center)
    machine.wait_for("an address", lambda: "192.0.2.1" in machine.run("cat /etc/resolv.conf || true"), 45)
    _follow_the_system(student, "join")
    student.tap("back")
    return "a WPA2 network on a simulated radio gave the kiosk an address and a name server"


def _shuts_down(student: Student) -> str:
    student.tap("power")
    student.tap_at(student.twin.item("shut-down").center)
    student.machine.wait_for_power_off()
    return "the machine switched itself off"
