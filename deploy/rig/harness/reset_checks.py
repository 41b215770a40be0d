"""Twenty power cuts to one card. Each check returns what it saw, or raises Failure."""

import json
import time
from functools import partial

from . import host, image_checks, play_checks
from .card import DATA, Card, extent
from .lab import Lab
from .machine import Machine
from .system_checks import AS_KIOSK, TRADEBENCH, wait_for_menu
from .tally import Failure, expect
from .twin import SEED

# Lines of the log at which the power goes.
FIRST_BOOT = [
    "Growing the data",
    "Starting systemd-growfs",
    "Starting tradebench-setup",
    "Started tradebench.s",
]
LATER_BOOTS = ["Starting tradebench-data", "Starting tradebench.service"]
FINISHING, SAVED = "rig: finishing", "rig: saved"
# The host's seconds from a job's last moves to the cut. With none, the cut waits for Saved.
DELAYS = [None, 0.0, None, 0.1, None, 0.3, None, 1.0]
# Only to save time.
NO_NETWORK = "systemd.mask=NetworkManager.service"


def resets(lab: Lab) -> None:
    card = lab.card()
    if lab.tally.check("resets", partial(_no_saved_job_is_lost, lab, card)):
        lab.tally.check("root after resets", partial(image_checks.root_is_unchanged, lab, card))


def _script(lab: Lab) -> list[str]:
    """A whole job. Lines that only a first job needs are refused later, and do no harm."""
    with lab.twin("--level=cb-01") as twin:
        play_checks.rehearse_job(twin)
        return [*twin.moves, "screen"]


def _jobs_kept(machine: Machine) -> int:
    attempts = json.loads(machine.run(f"{AS_KIOSK} {TRADEBENCH} records export --json"))
    return sum(attempt["standing"] == "marked" for attempt in attempts)


def _start_a_job(machine: Machine, script: list[str]) -> None:
    """Plays beside the kiosk and in its data folder, which is many times quicker than by touch."""
    lines = "\n".join(script)
    finishing = script.index("tap complete-job")
    machine.run(f"""
        printf '%s\\n' '{lines}' >/tmp/job
        {AS_KIOSK} {TRADEBENCH} drive --level=cb-01 --seed={SEED} </tmp/job 2>&1 |
            sed -un -e '{finishing}s/.*/{FINISHING}/p' -e '$!d' \\
                -e 's/.*"Saved".*/{SAVED}/p;t;p' >/dev/ttyAMA0 &
    """)


def _no_saved_job_is_lost(lab: Lab, card: Card) -> str:
    script, cuts, saved = _script(lab), 0, 0

    def cut_at(line: str) -> None:
        nonlocal cuts
        with lab.boot(card, options=NO_NETWORK) as machine:
            machine.wait_for_log(line)
        cuts += 1

    def count_jobs(machine: Machine) -> int:
        wait_for_menu(machine, 0)
        kept = _jobs_kept(machine)
        if kept < saved:
            raise Failure(f"after {cuts} cuts, {kept} jobs are left of the {saved} that were saved")
        return kept

    for line in FIRST_BOOT:
        cut_at(line)
    for turn, delay in enumerate(DELAYS):
        with lab.boot(card, options=NO_NETWORK) as machine:
            saved = count_jobs(machine)
            _start_a_job(machine, script)
            machine.wait_for_log(SAVED if delay is None else FINISHING)
            time.sleep(delay or 0)
        cuts += 1
        saved += SAVED in machine.log()
        cut_at(LATER_BOOTS[turn % len(LATER_BOOTS)])
    with lab.boot(card, options=NO_NETWORK) as machine:
        kept = count_jobs(machine)
        image_checks.data_fills_the_card(card, machine)
        image_checks.setup_was_applied(card, machine)
        expect("damaged files", machine.run("find /data -name 'damaged*' -o -path '*/lost+found/*'"), "")
        machine.run("fsfreeze --freeze /data")
    host.run("e2fsck", "-fn", f"{card.file}?offset={extent(card.file, DATA).start}")
    return f"{cuts} cuts, {len(FIRST_BOOT)} in the first boot; {saved} jobs were saved and {kept} are there"
