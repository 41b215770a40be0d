"""One boot of the QEMU guest: its root shell, console log, display, touch screen and keyboard."""

import json
import socket
import subprocess
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image

from .tally import Failure, expect

Point = tuple[int, int]
Size = tuple[int, int]

# In the host's seconds, and generous: it only ends a run that has hung.
HOST_PATIENCE = 600
TOUCH_RANGE = 0x7FFF
END_OF_OUTPUT = "rig-status="
POWERED_OFF = "reboot: Power down"
RESTARTED = "reboot: Restarting system"
KERNEL_OPTIONS = (
    "console=ttyAMA0 loglevel=4 systemd.firstboot=off systemd.show_status=false"
    " systemd.journald.forward_to_console=1"
    # These defences and self-tests are slow to emulate.
    " mitigations=off nokaslr init_on_alloc=0 cryptomgr.notests"
)


class Channel:
    """Lines over a Unix socket that QEMU connects to."""

    def __init__(self, listener: socket.socket) -> None:
        self._socket, _ = listener.accept()
        self._socket.settimeout(HOST_PATIENCE)
        self._lines = self._socket.makefile("r", errors="replace")

    def send(self, line: str) -> None:
        self._socket.sendall(f"{line}\n".encode())

    def receive(self) -> str:
        line = self._lines.readline()
        if not line:
            raise Failure("the machine has stopped")
        return line.rstrip("\n")


class Machine:
    def __init__(self, monitor: Channel, shell: Channel, size: Size, log: Path, scratch: Path) -> None:
        self.size = size
        self._monitor = monitor
        self._shell = shell
        self._log = log
        self._scratch = scratch
        self._touches = 0
        self._sticks = 0
        self._booted = False
        self._powered_at = time.monotonic()
        self.seconds_to_first_frame = 0.0
        monitor.receive()
        self._ask("qmp_capabilities")

    def _ask(self, command: str, **arguments: object) -> None:
        self._monitor.send(json.dumps({"execute": command, "arguments": arguments}))
        while "return" not in (reply := json.loads(self._monitor.receive())):
            if "error" in reply:
                raise Failure(f"QEMU refused {command}: {reply['error']['desc']}")

    def run(self, script: str) -> str:
        """Runs a shell script as root, stopping at its first error, and returns its output."""
        while not self._booted:
            self._booted = self._shell.receive().endswith("ready")
        self._shell.send(f"(set -e\n{script}\n) </dev/null 2>&1; printf '\\n{END_OF_OUTPUT}%s\\n' $?")
        lines = []
        while not (line := self._shell.receive()).startswith(END_OF_OUTPUT):
            lines.append(line)
        output = "\n".join(lines).strip()
        if line != f"{END_OF_OUTPUT}0":
            raise Failure(f"`{script.strip()}` failed: {output}")
        return output

    def sleep(self, seconds: float) -> None:
        """Lets the guest's own time pass."""
        self.run(f"sleep {seconds}")

    def wait_for(self, what: str, happened: Callable[[], bool], seconds: int = 10) -> None:
        for _ in range(seconds * 4):
            if happened():
                return
            self.sleep(0.25)
        raise Failure(f"waited {seconds} s for {what}")

    def wait_for_log(self, text: str) -> None:
        """Needs no shell, so it works from the moment that the power is on."""
        deadline = time.monotonic() + HOST_PATIENCE
        while text not in self.log():
            if time.monotonic() > deadline:
                raise Failure(f"waited for {text!r} in the log")
            # This fails if the machine has stopped.
            self._ask("query-status")
            time.sleep(0.05)

    def wait_for_power_off(self) -> None:
        self._wait_for_last_word(POWERED_OFF)

    def wait_for_restart(self) -> None:
        """QEMU then stops, and does not boot again."""
        self._wait_for_last_word(RESTARTED)

    def _wait_for_last_word(self, word: str) -> None:
        with suppress(Failure, OSError):
            self.wait_for_log(word)
        expect("the kernel's last word in the log", word in self.log(), True)

    def wait_for_first_frame(self) -> None:
        self.wait_for_log("tradebench: screen")
        self.seconds_to_first_frame = self.seconds_to_first_frame or time.monotonic() - self._powered_at

    @contextmanager
    def paused(self) -> Iterator[None]:
        """Keeps the host's slow work off the game's clock."""
        self._ask("stop")
        try:
            yield
        finally:
            self._ask("cont")

    def log(self) -> str:
        return self._log.read_text(errors="replace")

    def screenshot(self) -> Image.Image:
        file = self._scratch / "screen.ppm"
        self._ask("screendump", filename=str(file))
        with Image.open(file) as image:
            return image.convert("RGB")

    def stroke(self, path: Sequence[Point]) -> None:
        """Puts a finger down on the first of these panel pixels, and lifts it from the last."""
        self._touches += 1
        for step, point in enumerate(path):
            events = [_contact("update" if step else "begin", self._touches), _touching(True)]
            for axis, pixel, length in zip("xy", point, self.size, strict=True):
                events.append(_contact("data", self._touches, axis, pixel * TOUCH_RANGE // length))
            self._ask("input-send-event", events=events)
            self.sleep(0.04)
        self._ask("input-send-event", events=[_contact("end", -1), _touching(False)])

    def plug_in(self, image: Path, write_protected: bool = False) -> str:
        """A USB stick, which stays in. Returns QEMU's name for it."""
        self._sticks += 1
        name = f"stick{self._sticks}"
        file = {"driver": "file", "filename": str(image), "locking": "off"}
        names = {"node-name": name, "throttle-group": "sticks", "read-only": write_protected}
        self._ask("blockdev-add", driver="throttle", file=file, **names)
        self._ask("device_add", driver="usb-storage", id=name, drive=name, removable=True)
        return name

    @contextmanager
    def stick(self, image: Path, write_protected: bool = False) -> Iterator[None]:
        """Plugs a USB stick in, and pulls it without warning at the end of the block."""
        name = self.plug_in(image, write_protected)
        try:
            yield
        finally:
            self._ask("device_del", id=name)

    def slow_sticks(self, bytes_per_second: int) -> None:
        """Zero lifts the limit."""
        self._ask("qom-set", path="/objects/sticks", property="limits", value={"bps-read": bytes_per_second})

    def press(self, *keys: str) -> None:
        self._ask("send-key", keys=[{"type": "qcode", "data": key} for key in keys])
        self.sleep(0.3)


def _contact(kind: str, finger: int, axis: str = "x", value: int = 0) -> dict[str, object]:
    data = {"type": kind, "slot": 0, "tracking-id": finger, "axis": axis, "value": value}
    return {"type": "mtt", "data": data}


def _touching(down: bool) -> dict[str, object]:
    return {"type": "btn", "data": {"button": "touch", "down": down}}


def _command(
    kernel: Path, cmdline: str, disks: Sequence[Path], size: Size, log: Path, sockets: Path
) -> list[str]:
    options = [
        ("-machine", "virt"),
        ("-cpu", "cortex-a72"),
        ("-m", "1G"),
        # Guest time follows the instructions run, so a busy host cannot stretch a bounce or a pulse.
        ("-icount", "shift=0"),
        ("-nic", "none"),
        ("-display", "none"),
        ("-action", "reboot=shutdown"),
        ("-kernel", kernel / "vmlinuz"),
        ("-initrd", kernel / "initramfs.cpio"),
        ("-append", f"{cmdline} {KERNEL_OPTIONS}"),
        ("-serial", f"file:{log}"),
        ("-qmp", f"unix:{sockets / 'monitor'}"),
        ("-chardev", f"socket,id=shell,path={sockets / 'shell'}"),
        ("-device", "virtio-serial-pci"),
        ("-device", "virtconsole,chardev=shell"),
        ("-device", f"virtio-gpu-pci,xres={size[0]},yres={size[1]}"),
        ("-device", "virtio-multitouch-pci"),
        ("-device", "virtio-keyboard-pci"),
        ("-device", "virtio-rng-pci"),
        ("-device", "i6300esb"),
        ("-device", "qemu-xhci"),
        ("-object", "throttle-group,id=sticks"),
        *(("-drive", f"file={disk},format=raw,if=virtio") for disk in disks),
    ]
    return ["qemu-system-aarch64", "-nodefaults", *(str(word) for option in options for word in option)]


@contextmanager
def powered(kernel: Path, cmdline: str, disks: Sequence[Path], size: Size, log: Path) -> Iterator[Machine]:
    """Boots from the first disk. Leaving the block kills the machine, as pulling its plug would."""
    with ExitStack() as stack:
        scratch = Path(stack.enter_context(TemporaryDirectory(prefix="tradebench-rig-")))
        listeners = []
        for name in ("monitor", "shell"):
            listener = stack.enter_context(socket.socket(socket.AF_UNIX))
            listener.bind(str(scratch / name))
            listener.listen()
            listener.settimeout(HOST_PATIENCE)
            listeners.append(listener)
        qemu = stack.enter_context(subprocess.Popen(_command(kernel, cmdline, disks, size, log, scratch)))
        stack.callback(qemu.kill)
        monitor, shell = map(Channel, listeners)
        yield Machine(monitor, shell, size, log, scratch)
