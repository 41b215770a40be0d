"""The length of the trip coil's pulse. Each check returns what it saw, or raises Failure."""

from . import play_checks
from .lab import Lab
from .student import Student
from .system_checks import service, wait_for_menu
from .tally import Failure, expect

# board/reference.toml asks for 80 ms, and the kernel's timer comes 100 ms after that.
ON_TIME_MS = (40, 120)
BY_THE_KERNEL_MS = (140, 220)
# The coil rests for two seconds, and a part that has failed is opened again sooner.
REST_SECONDS = 3


def coil(lab: Lab) -> None:
    with lab.boot(lab.card(faceplate=True)) as machine, lab.student(machine) as student:
        wait_for_menu(machine, 0)
        play_checks.miswire_first_job(student)
        lab.check("frozen kiosk", _frozen_kiosk, student)
        lab.check("all frozen", _everything_frozen, student)
        lab.check("killed kiosk", _killed_kiosk, student)


def pulsed_once(student: Student) -> str:
    """Goes on from `play_checks.bouncing_handle_tests_once`."""
    pulses = student.faceplate.coil_pulses_ms()
    expect("the number of pulses", len(pulses), 1)
    return f"the trip made one pulse, of {_within(pulses[0], ON_TIME_MS)}"


def _within(length: float, bounds: tuple[int, int]) -> str:
    if not bounds[0] <= length <= bounds[1]:
        raise Failure(f"the pulse lasted {length:.0f} ms, not {bounds[0]} to {bounds[1]}")
    return f"{length:.0f} ms"


def _trip(student: Student, signal: str, processes: str) -> float:
    try:
        return student.faceplate.pulse_ms_despite(signal, processes)
    finally:
        student.machine.sleep(REST_SECONDS)
        student.faceplate.flip_handle(on=False)
        student.machine.sleep(1)


def _frozen_kiosk(student: Student) -> str:
    length = _trip(student, "STOP", service(student.machine, "MainPID"))
    return f"the pulse ended {_within(length, ON_TIME_MS)} after the kiosk was frozen"


def _everything_frozen(student: Student) -> str:
    processes = student.machine.run("cat /sys/fs/cgroup/system.slice/tradebench.service/cgroup.procs").split()
    expect("the number of the service's processes", len(processes), 2)
    length = _trip(student, "STOP", " ".join(processes))
    return f"the line was freed {_within(length, BY_THE_KERNEL_MS)} after its own process was frozen too"


def _killed_kiosk(student: Student) -> str:
    length = _trip(student, "KILL", service(student.machine, "MainPID"))
    return f"the pulse ended {_within(length, ON_TIME_MS)} after the kiosk was killed"
