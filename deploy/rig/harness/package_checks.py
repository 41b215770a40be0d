"""The package on a system that was set up by hand. Each check returns what it saw, or raises Failure."""

import re
import shutil
from pathlib import Path

from . import host
from .lab import Lab
from .machine import Machine
from .student import screens_shown
from .system_checks import (
    OPEN_TTY2,
    TRADEBENCH,
    data_digest,
    first_boot_services_run,
    open_ports,
    service,
    wait_for_menu,
)
from .tally import expect

BOOT_CONFIG = "/boot/firmware/config.txt"
MOUNT_STICK = "mountpoint -q /media/stick || mount -o ro LABEL=stick /media/stick"


def package(lab: Lab) -> None:
    card, disks = lab.blank_card(lab.base), [_disk_with_two_versions(lab)]
    with lab.boot(card, disks=disks) as machine:
        lab.check("stand-in", _stand_in_has_the_faults, machine)
        if not lab.check("install", _installs, machine):
            return
    with lab.boot(card, disks=disks) as machine:
        wait_for_menu(machine, 0)
        lab.check("upgrade", _upgrade_keeps_data, machine)
        lab.check("removal", _removal_keeps_data, machine)


def _disk_with_two_versions(lab: Lab) -> Path:
    folder, image = lab.folder / "stick", lab.folder / "stick.img"
    folder.mkdir()
    shutil.copy(lab.package, folder / "tradebench.deb")
    control = lab.unpacked / "DEBIAN/control"
    control.write_text(re.sub(r"(?m)^Version: .*", r"\g<0>+next", control.read_text()))
    host.run("dpkg-deb", "--root-owner-group", "-Znone", "--build", lab.unpacked, folder / "next.deb")
    host.run("fakeroot", "mke2fs", "-q", "-t", "ext4", "-L", "stick", "-d", folder, image, "256M")
    return image


def _stand_in_has_the_faults(machine: Machine) -> str:
    """Otherwise the image's checks for them would show nothing."""
    machine.run("systemctl is-system-running --wait || true")
    expect("open ports", open_ports(machine), [5353])
    expect(
        "first-boot services", first_boot_services_run(machine), ["cloud-init", "rpi-resize", "userconfig"]
    )
    return "left as it is, the stand-in listens on a port and runs its first-boot services"


def _installs(machine: Machine) -> str:
    expect("network devices", machine.run("ls /sys/class/net"), "lo")
    machine.run(f"{MOUNT_STICK}; dpkg --install /media/stick/tradebench.deb")
    expect("the service", service(machine, "UnitFileState"), "enabled")
    expect("the installer's console", service(machine, "ActiveState", "getty@tty1"), "active")
    machine.run(f"grep -x dtparam=i2c_arm=on {BOOT_CONFIG}")
    seen = machine.run("echo $(tradebench --version) on Linux $(uname -rm)")
    machine.run(f"echo 4821 | {TRADEBENCH} pin; sync")
    return f"{seen}, by dpkg with no network"


def _upgrade_keeps_data(machine: Machine) -> str:
    data, config = data_digest(machine), machine.run(f"cat {BOOT_CONFIG}")
    screens = len(screens_shown(machine))
    machine.run(f"{MOUNT_STICK}; dpkg --install /media/stick/next.deb")
    wait_for_menu(machine, screens)
    expect("a failure in the log", "tradebench.service: Failed" in machine.log(), False)
    expect("the data", data_digest(machine), data)
    expect("config.txt", machine.run(f"cat {BOOT_CONFIG}"), config)
    return "the kiosk stopped cleanly and came back; data and config.txt are unchanged"


def _removal_keeps_data(machine: Machine) -> str:
    data = data_digest(machine)
    machine.run("dpkg --remove tradebench")
    expect("the kiosk", service(machine, "ActiveState"), "inactive")
    expect("the login prompt", service(machine, "ActiveState", "getty@tty1"), "active")
    machine.sleep(6)
    machine.run(OPEN_TTY2)
    machine.press("ctrl", "alt", "f2")
    expect("the console after Ctrl-Alt-F2", machine.run("cat /sys/class/tty/tty0/active"), "tty2")
    machine.press("ctrl", "alt", "f1")
    machine.run(f"{MOUNT_STICK}; dpkg --install /media/stick/next.deb")
    expect("the service, installed again", service(machine, "UnitFileState"), "enabled")
    machine.run("dpkg --purge tradebench")
    expect("left in config.txt", machine.run(f"grep -e tradebench -e dtparam {BOOT_CONFIG} || true"), "")
    expect("left in /etc", machine.run("find /etc -name '*tradebench*' -o -name 'ctrl-alt-del*'"), "")
    expect("the data", data_digest(machine), data)
    return "the console is back, and the data is unchanged after remove, reinstall and purge"
