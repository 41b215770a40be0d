"""Checks of the package and its service. Each returns what it saw, or raises Failure."""

import re

from .machine import Machine
from .student import screens_shown
from .tally import expect
from .twin import SEED

DATA = "/var/lib/tradebench"
BOOT_CONFIG = "/boot/firmware/config.txt"
MOUNT_STICK = "mountpoint -q /media/stick || mount -o ro LABEL=stick /media/stick"
# The kernel switches only to a console that something has opened.
OPEN_TTY2 = ": </dev/tty2"
# As docs/installing.md gives it.
READ_ONLY_FSTAB = f"""\
/dev/vda / ext4 ro,noatime 0 0
LABEL=tradebench {DATA} ext4 noatime,nodev,nosuid,noexec,nofail 0 2
tmpfs /tmp tmpfs nosuid,nodev 0 0
tmpfs /var/tmp tmpfs nosuid,nodev 0 0
tmpfs /var/log tmpfs nosuid,nodev,mode=755,size=32M 0 0
"""


def _service(machine: Machine, name: str, unit: str = "tradebench") -> str:
    return machine.run(f"systemctl show --value --property {name} {unit}")


def data_digest(machine: Machine) -> str:
    """Of every file in the data folder, which must have its journal and board.toml."""
    needed = "ls journal-a journal-b board.toml"
    return machine.run(f"cd {DATA}; {needed} && find . -type f -exec sha256sum {{}} + | sort")


def _wait_for_menu(machine: Machine, screens_before: int) -> None:
    machine.wait_for("the menu", lambda: "menu" in screens_shown(machine)[screens_before:], seconds=60)


def set_rotation(machine: Machine, degrees: int) -> None:
    _wait_for_menu(machine, 0)
    screens = len(screens_shown(machine))
    machine.run(f"sed -i 's/^rotation = [0-9]*/rotation = {degrees}/' {DATA}/board.toml")
    machine.run("systemctl restart tradebench")
    _wait_for_menu(machine, screens)


def installs(machine: Machine) -> str:
    expect("network devices", machine.run("ls /sys/class/net"), "lo")
    machine.run(f"{MOUNT_STICK}; dpkg --install /media/stick/tradebench.deb")
    expect("the service", _service(machine, "UnitFileState"), "enabled")
    expect("the installer's console", _service(machine, "ActiveState", "getty@tty1"), "active")
    machine.run(f"grep -x dtparam=i2c_arm=on {BOOT_CONFIG}")
    seen = machine.run("echo $(tradebench --version) on Linux $(uname -rm)")
    machine.run(f"""
        echo 'TRADEBENCH_OPTIONS="--seed {SEED}"' >>/etc/default/tradebench
        printf '{READ_ONLY_FSTAB}' >/etc/fstab
        sync
    """)
    return f"{seen}, by dpkg with no network"


def boots_unprivileged(machine: Machine) -> str:
    _wait_for_menu(machine, 0)
    process = f"/proc/{_service(machine, 'MainPID')}"
    status = dict(re.findall(r"(\w+):\s+(\S+)", machine.run(f"cat {process}/status")))
    expect("its user", machine.run(f"id -nu {status['Uid']}"), "tradebench")
    expect("its capabilities", int(status["CapBnd"], 16), 0)
    expect("its system call filter", status["Seccomp"], "2")
    expect("restarts", _service(machine, "NRestarts"), "0")
    expect("the root", machine.run("findmnt -no OPTIONS /").split(",")[0], "ro")
    expect("the data's file system", machine.run(f"findmnt -no LABEL {DATA}"), "tradebench")
    expect("the hardware watchdog", machine.run("cat /sys/class/watchdog/watchdog0/state"), "active")
    return "as user tradebench with no capabilities, on a read-only root, hardware watchdog running"


def keeps_the_console(machine: Machine) -> str:
    process = _service(machine, "MainPID")
    machine.run(OPEN_TTY2)
    machine.press("ctrl", "alt", "f2")
    machine.press("ctrl", "c")
    machine.press("alt", "sysrq", "b")
    machine.press("ctrl", "alt", "delete")
    machine.sleep(2)
    expect("the console in front", machine.run("cat /sys/class/tty/tty0/active"), "tty1")
    expect("login prompts", machine.run("grep -lsx agetty /proc/[0-9]*/comm || true"), "")
    expect("the kiosk's process", _service(machine, "MainPID"), process)
    return "no login prompt; Ctrl-Alt-F2, Ctrl-C, SysRq-B and Ctrl-Alt-Del do nothing"


def restarts_when_frozen(machine: Machine) -> str:
    expect("restarts before the freeze", _service(machine, "NRestarts"), "0")
    screens = len(screens_shown(machine))
    frozen_at = float(machine.run(f"kill -STOP {_service(machine, 'MainPID')}; cut -d' ' -f1 /proc/uptime"))
    _wait_for_menu(machine, screens)
    took = float(machine.run("cut -d' ' -f1 /proc/uptime")) - frozen_at
    expect("a watchdog timeout in the log", "Watchdog timeout" in machine.log(), True)
    expect("restarts", _service(machine, "NRestarts"), "1")
    return f"back at the menu {took:.0f} s after SIGSTOP"


def upgrade_keeps_data(machine: Machine) -> str:
    data, config = data_digest(machine), machine.run(f"cat {BOOT_CONFIG}")
    screens = len(screens_shown(machine))
    machine.run(f"mount -o remount,rw /; {MOUNT_STICK}; dpkg --install /media/stick/next.deb")
    _wait_for_menu(machine, screens)
    expect("a failure in the log", "tradebench.service: Failed" in machine.log(), False)
    expect("the data", data_digest(machine), data)
    expect("config.txt", machine.run(f"cat {BOOT_CONFIG}"), config)
    return "the kiosk stopped cleanly and came back; data and config.txt are unchanged"


def removal_keeps_data(machine: Machine) -> str:
    data = data_digest(machine)
    machine.run("mount -o remount,rw /; dpkg --remove tradebench")
    expect("the kiosk", _service(machine, "ActiveState"), "inactive")
    expect("the login prompt", _service(machine, "ActiveState", "getty@tty1"), "active")
    machine.sleep(6)
    machine.run(OPEN_TTY2)
    machine.press("ctrl", "alt", "f2")
    expect("the console after Ctrl-Alt-F2", machine.run("cat /sys/class/tty/tty0/active"), "tty2")
    machine.press("ctrl", "alt", "f1")
    machine.run(f"{MOUNT_STICK}; dpkg --install /media/stick/next.deb")
    expect("the service, installed again", _service(machine, "UnitFileState"), "enabled")
    machine.run("dpkg --purge tradebench")
    expect("left in config.txt", machine.run(f"grep -e tradebench -e dtparam {BOOT_CONFIG} || true"), "")
    expect("left in /etc", machine.run("find /etc -name '*tradebench*' -o -name 'ctrl-alt-del*'"), "")
    expect("the data", data_digest(machine), data)
    return "the console is back, and the data is unchanged after remove, reinstall and purge"
