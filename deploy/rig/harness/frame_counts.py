"""Counts the instructions in a frame. The guest runs one each nanosecond, so a millisecond is a million."""

from .lab import Lab
from .machine import Machine
from .system_checks import wait_for_menu
from .tally import Failure

# The fullest job of each kind. All of them would take hours.
LEVELS = "cb-21,lab-16,mc-12,tbo-10"
OUTPUT = "/run/bench.txt"
MOST_SECONDS = 200


def frames(lab: Lab) -> None:
    with lab.boot(lab.card()) as machine:
        wait_for_menu(machine, 0)
        machine.run("systemctl stop tradebench")
        lab.check("drag frame", lambda it: _count(lab, it, "workspace", "Dragging a wire"), machine)
        lab.check("screen change", lambda it: _count(lab, it, "levels", "Changing screen"), machine)


def _count(lab: Lab, machine: Machine, part: str, row: str) -> str:
    machine.run(f"(tradebench bench {part} --cpu --only {LEVELS}; echo ended) >{OUTPUT} 2>&1 &")
    machine.wait_for("the benchmark", lambda: machine.run(f"tail -n 1 {OUTPUT}") == "ended", MOST_SECONDS)
    table = machine.run(f"cat {OUTPUT}")
    (lab.results / f"{part}.txt").write_text(table)
    for line in table.splitlines():
        if line.startswith(row):
            median, _, worst = line.split(" ms")[:3]
            return f"{median.split()[-1]} million instructions at the median, and {worst.strip()} at worst"
    raise Failure(f"there is no row {row!r} in {table!r}")
