"""The manual's steps for a Pi, typed as written by an ordinary user who has sudo."""

import re
import shlex
from functools import partial

from . import sticks
from .lab import REPOSITORY, Lab
from .machine import Machine
from .student import screens_shown
from .system_checks import DATA, TRADEBENCH, service, wait_for_menu
from .tally import expect

PAGES = "\n".join((REPOSITORY / "docs" / page).read_text() for page in ("installing.md", "updating.md"))
AS_USER = "setpriv --reuid pi --regid users --init-groups"
SHELL_ON_THE_IMAGE = (
    "systemd.mask=tradebench.service systemd.mask=getty@tty1.service systemd.debug_shell=tty1"
)
PROMPT_ON_OWN_SYSTEM = "systemd.mask=tradebench.service"


class Reader:
    """Types only what the manual says, and remembers it."""

    def __init__(self) -> None:
        self.typed: set[str] = set()

    def quote(self, words: str) -> str:
        expect(f"`{words}` in the manual", f"`{words}`" in PAGES or f"\n{words}\n" in PAGES, True)
        self.typed.add(words)
        return words

    def shell_line(self, command: str) -> str:
        return f"{AS_USER} sh -c {shlex.quote(self.quote(command))}"

    def type(self, machine: Machine, command: str) -> str:
        return machine.run(f"cd /home/pi; {self.shell_line(command)}")


def manual(lab: Lab) -> None:
    reader, card = Reader(), lab.blank_card(lab.base)
    lab.tradebench("content", "keygen", lab.key)
    volume = sticks.fat32(lab.folder / "stick.img", lab.package, lab.key.with_suffix(".key.pub"))
    stick = sticks.from_windows(volume)
    with lab.boot(card) as machine:
        machine.plug_in(stick)
        if not lab.check("own system", partial(_installs_from_a_stick, reader), machine):
            return
    with lab.boot(card) as machine:
        machine.plug_in(stick)
        wait_for_menu(machine, 0)
        lab.check("symptoms", partial(_symptoms_can_be_looked_at, reader), machine)
        lab.check("trust", partial(_trusts_a_key, reader), machine)
        lab.check("prompt", partial(_prompt_comes_and_goes, reader), machine)
        lab.check("board check", partial(_board_check_sees_the_parts, reader), machine)
        lab.check("reconfigure", partial(_reconfiguring_turns_on_i2c, reader), machine)
    with lab.boot(card, options=reader.quote(PROMPT_ON_OWN_SYSTEM)) as machine:
        lab.check("masked", _has_a_prompt_and_no_kiosk, machine)
        lab.check("remove", partial(_removes, reader), machine)
    with lab.boot(lab.blank_card(lab.image), options=reader.quote(SHELL_ON_THE_IMAGE)) as machine:
        lab.check("root shell", _takes_typing_as_root, machine)
    lab.tally.check("every step", partial(_left_none_out, reader))


def _installs_from_a_stick(reader: Reader, machine: Machine) -> str:
    machine.wait_for("the stick", lambda: "sda1" in machine.run("ls /dev"), seconds=30)
    reader.type(machine, "sudo mount /dev/sda1 /mnt")
    reader.type(machine, "sudo dpkg --install /mnt/tradebench_*_arm64.deb")
    reader.type(machine, "sudo umount /mnt")
    machine.run(f"cp /usr/share/tradebench/board.example.toml {DATA}/board.toml")
    machine.run(rf"sed -i '/^# \[gpio\]/,$ s/^# //' {DATA}/board.toml")
    # In the background, since the machine may be gone before the shell can answer.
    machine.run(f"(sleep 1; {reader.shell_line('sudo reboot')}) &")
    machine.wait_for_restart()
    return "mounted, installed, given a faceplate and rebooted"


def _symptoms_can_be_looked_at(reader: Reader, machine: Machine) -> str:
    machine.wait_for("the stick", lambda: "sda1" in machine.run("ls /media/tradebench"), seconds=30)
    for command, wanted in [
        ("journalctl -b -u tradebench", "screen menu"),
        ("ls /dev/dri", "card0"),
        ("systemctl is-enabled tradebench", "enabled"),
        ("ls /media/tradebench", "sda1"),
        ("journalctl -b -u 'tradebench-stick@*'", "tradebench-stick@sda"),
        ("findmnt --target /var/lib/tradebench", "/dev/"),
        ("df /var/lib/tradebench", "/dev/"),
    ]:
        expect(f"{wanted!r} from `{command}`", wanted in reader.type(machine, command), True)
    return "each command shows what the manual says it does"


def _trusts_a_key(reader: Reader, machine: Machine) -> str:
    machine.run("install -o pi /media/tradebench/sda1/lab.key.pub /home/pi")
    reader.type(machine, f"sudo tradebench content trust lab.key.pub --data {DATA}")
    expect(
        "the key", '"name":"lab' in machine.run(f"{TRADEBENCH} content status --json").replace(" ", ""), True
    )
    expect("files that the kiosk does not own", machine.run(f"find {DATA} ! -user tradebench"), "")
    return "the key is trusted, and its file is the kiosk's"


def _prompt_comes_and_goes(reader: Reader, machine: Machine) -> str:
    reader.type(machine, "sudo systemctl start getty@tty1")
    expect("the login prompt", service(machine, "ActiveState", "getty@tty1"), "active")
    expect("the kiosk", service(machine, "ActiveState"), "inactive")
    screens = len(screens_shown(machine))
    reader.type(machine, "sudo systemctl start tradebench")
    wait_for_menu(machine, screens)
    return "a login prompt took the kiosk's place, and gave it back"


def _board_check_sees_the_parts(reader: Reader, machine: Machine) -> str:
    reader.type(machine, "sudo systemctl stop tradebench")
    check = reader.shell_line(f"sudo -u tradebench tradebench board check --data {DATA}")
    # It watches until it is stopped, for which `timeout` gives this status.
    seen = machine.run(f"timeout 8 {check} || [ $? = 124 ]")
    expect(f"a failed part in {seen!r}", "FAILED" in seen, False)
    expect(
        f"the touchscreen and the handle in {seen!r}", "touchscreens: 1" in seen and "handle" in seen, True
    )
    return f"{len(seen.splitlines())} lines, with no failed part"


def _reconfiguring_turns_on_i2c(reader: Reader, machine: Machine) -> str:
    machine.run("sed -i '/^# tradebench: begin/,/^# tradebench: end/d' /boot/firmware/config.txt")
    reader.type(machine, "sudo dpkg-reconfigure tradebench")
    machine.run("grep -x dtparam=i2c_arm=on /boot/firmware/config.txt; sync")
    return "config.txt has its block again"


def _has_a_prompt_and_no_kiosk(machine: Machine) -> str:
    machine.run("systemctl is-system-running --wait || true")
    expect("the login prompt", service(machine, "ActiveState", "getty@tty1"), "active")
    expect("screens", screens_shown(machine), [])
    return "a login prompt, and no kiosk"


def _removes(reader: Reader, machine: Machine) -> str:
    reader.type(machine, "sudo dpkg --remove tradebench")
    machine.run(f"test ! -e /usr/bin/tradebench; test -e {DATA}/board.toml")
    return "the program is gone, and its data is not"


def _takes_typing_as_root(machine: Machine) -> str:
    machine.run("systemctl is-system-running --wait || true")
    names = {" ": "spc", "/": "slash", "\n": "ret"}
    for letter in "touch /run/typed\n":
        machine.press(names.get(letter, letter))
    expect("the owner of the file", machine.run("stat -c %U /run/typed"), "root")
    expect("screens", screens_shown(machine), [])
    return "a command typed on the keyboard ran as root"


def _left_none_out(reader: Reader) -> str:
    """But for apt's, since the machine has no network."""
    steps = {step for step in re.findall(r"sudo [^`\n]+", PAGES) if not step.startswith("sudo apt ")}
    expect("steps that were not typed", steps - reader.typed, set())
    return f"all {len(steps)} that need sudo and no network"
