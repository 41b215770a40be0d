"""Checks of the running service. Each returns what it saw, or raises Failure."""

import os
import re
import shlex

from .machine import Machine
from .student import screens_shown
from .tally import expect

DATA = "/var/lib/tradebench"
TRADEBENCH = f"tradebench --data {DATA}"
AS_KIOSK = "setpriv --reuid tradebench --regid tradebench --clear-groups"
# The kernel switches only to a console that something has opened.
OPEN_TTY2 = ": </dev/tty2"
SPEECH_BYTES_A_SECOND = 2 * 22_050


def service(machine: Machine, name: str, unit: str = "tradebench") -> str:
    return machine.run(f"systemctl show --value --property {name} {unit}")


def data_digest(machine: Machine) -> str:
    """Of every file in the data folder, which must have its journal."""
    needed = "ls journal-a journal-b"
    return machine.run(f"cd {DATA}; {needed} && find . -type f ! -name '*lock' -exec sha256sum {{}} + | sort")


def wait_for_menu(machine: Machine, screens_before: int) -> None:
    machine.wait_for_first_frame()
    machine.wait_for("the menu", lambda: "menu" in screens_shown(machine)[screens_before:], seconds=120)


def open_ports(machine: Machine) -> list[int]:
    sockets = machine.run("cat /proc/net/tcp /proc/net/tcp6 /proc/net/udp /proc/net/udp6")
    return [int(port, 16) for port in re.findall(r"(?m)^ *\d+: \w+:(\w+)", sockets)]


def first_boot_services_run(machine: Machine) -> list[str]:
    return re.findall(r"first-boot-(\S+)", machine.run("ls /run"))


def boots_unprivileged(machine: Machine) -> str:
    wait_for_menu(machine, 0)
    process = f"/proc/{service(machine, 'MainPID')}"
    status = dict(re.findall(r"(\w+):\s+(\S+)", machine.run(f"cat {process}/status")))
    expect("its user", machine.run(f"id -nu {status['Uid']}"), "tradebench")
    expect("its capabilities", int(status["CapBnd"], 16), 0)
    expect("its system call filter", status["Seccomp"], "2")
    expect("restarts", service(machine, "NRestarts"), "0")
    expect("the root", machine.run("findmnt -no OPTIONS /").split(",")[0], "ro")
    expect("the data's file system", machine.run(f"findmnt -no LABEL {DATA}"), "tradebench")
    expect("the hardware watchdog", machine.run("cat /sys/class/watchdog/watchdog0/state"), "active")
    return "as user tradebench with no capabilities, on a read-only root, hardware watchdog running"


def engine_speaks_in_the_sandbox(machine: Machine) -> str:
    """The rig has no sound card, so the engine runs in a unit that has the kiosk's user and restrictions."""
    unit, sound = "/run/systemd/system/speech.service", "/run/speech.wav"
    restrictions = "sed -n '/^DevicePolicy=/,/^SystemCallErrorNumber=/p'"
    seconds = []
    for voice in ("en-us", "es-419"):
        lines = [
            "[Service]",
            "Type=oneshot",
            "User=tradebench",
            "StandardInputText=1 2 3 4 5",
            f"StandardOutput=truncate:{sound}",
            "StandardError=journal",
            f"ExecStart=espeak-ng --stdin --stdout -v {voice}",
        ]
        machine.run(f"printf '%s\\n' {shlex.join(lines)} >{unit}")
        machine.run(f"systemctl cat tradebench | {restrictions} >>{unit}; grep -q SystemCallFilter {unit}")
        machine.run("systemctl daemon-reload; systemctl start speech")
        seconds.append(int(machine.run(f"stat -c %s {sound}")) / SPEECH_BYTES_A_SECOND)
    expect("a second of speech in each voice", min(seconds) > 1, True)
    return f"espeak-ng makes {seconds[0]:.1f} s of English and {seconds[1]:.1f} s of Spanish"


def keeps_the_console(machine: Machine) -> str:
    process = service(machine, "MainPID")
    machine.run(OPEN_TTY2)
    machine.press("ctrl", "alt", "f2")
    machine.press("ctrl", "c")
    machine.press("alt", "sysrq", "b")
    machine.press("ctrl", "alt", "delete")
    machine.sleep(2)
    expect("the console in front", machine.run("cat /sys/class/tty/tty0/active"), "tty1")
    expect("login prompts", machine.run("grep -lsx agetty /proc/[0-9]*/comm || true"), "")
    expect("the kiosk's process", service(machine, "MainPID"), process)
    return "no login prompt; Ctrl-Alt-F2, Ctrl-C, SysRq-B and Ctrl-Alt-Del do nothing"


def restarts_when_frozen(machine: Machine) -> str:
    expect("restarts before the freeze", service(machine, "NRestarts"), "0")
    screens = len(screens_shown(machine))
    frozen_at = float(machine.run(f"kill -STOP {service(machine, 'MainPID')}; cut -d' ' -f1 /proc/uptime"))
    wait_for_menu(machine, screens)
    took = float(machine.run("cut -d' ' -f1 /proc/uptime")) - frozen_at
    expect("a watchdog timeout in the log", "Watchdog timeout" in machine.log(), True)
    expect("restarts", service(machine, "NRestarts"), "1")
    return f"back at the menu {took:.0f} s after SIGSTOP"


def time_to_first_frame(machine: Machine) -> str:
    machine.wait_for_first_frame()
    host = f"{machine.seconds_to_first_frame:.0f} s on the host, whose load is {os.getloadavg()[0]:.1f}"
    line = machine.run(
        "journalctl --unit tradebench --output short-monotonic | grep -m1 'tradebench: screen'"
    )
    return f"{float(line[1 : line.index(']')]):.1f} s of the guest's time after its kernel started; {host}"
