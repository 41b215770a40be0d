"""The simulated reference faceplate. Line and pin numbers follow board/reference.toml."""

import base64
import re

from PIL import Image

from .machine import Machine
from .tally import Failure

HANDLE, COIL, LAMP = 17, 27, 22
DIAL = {"vac": 5, "loz": 6, "ohms": 13, "clamp": 19}
POSTS_PER_PORT = 7
NO_PIN = 255
OLED_SIZE = (128, 64)
CONTROLS = "/sys/kernel/debug/faceplate"
TRACING = "/sys/kernel/tracing"


class Faceplate:
    def __init__(self, machine: Machine) -> None:
        self._machine = machine

    def flip_handle(self, on: bool) -> None:
        self._machine.run(f"/opt/rig/bounce {HANDLE} {'up down' if on else 'down up'}")

    def turn_dial(self, function: str) -> None:
        for name in sorted(DIAL, key=lambda name: name == function):
            pull = "down" if name == function else "up"
            self._machine.run(f"echo pull-{pull} >/run/header/sim_gpio{DIAL[name]}/pull")

    def touch_lead(self, lead: str, post: int | None) -> None:
        pin = NO_PIN
        if post is not None:
            port, bit = divmod(post - 1, POSTS_PER_PORT)
            pin = 8 * port + bit
        self._machine.run(f"echo {pin} >{CONTROLS}/{lead}")

    def lamp_is_lit(self) -> bool:
        return self._machine.run(f"cat /run/header/sim_gpio{LAMP}/value") == "1"

    def watch_coil(self) -> None:
        """Has the kernel time every write to the coil's line."""
        first_line = self._machine.run(
            r"sed -n 's/.*GPIOs \([0-9]*\)-.*pinctrl-bcm2711.*/\1/p' /sys/kernel/debug/gpio"
        )
        event = f"{TRACING}/events/gpio/gpio_value"
        self._machine.run(f"echo 'gpio == {int(first_line) + COIL}' >{event}/filter; echo 1 >{event}/enable")

    def pulse_ms_despite(self, signal: str, processes: str) -> float:
        """Flips the handle on, and signals these processes as soon as the coil is on. Good to about 20 ms."""
        times = self._machine.run(f"""
            until_coil_is() {{
                for try in $(seq 500); do
                    read -r level </run/header/sim_gpio{COIL}/value
                    [ $level != $1 ] || return 0
                    sleep 0.01
                done
                echo "the coil never came to $1" && false
            }}
            /opt/rig/bounce {HANDLE} up down &
            until_coil_is 1
            kill -{signal} {processes}
            read -r rose rest </proc/uptime
            until_coil_is 0
            read -r fell rest </proc/uptime
            kill -CONT {processes} 2>/dev/null || true
            echo $rose $fell
        """)
        rose, fell = map(float, times.split())
        return 1000 * (fell - rose)

    def coil_pulses_ms(self) -> list[float]:
        pulses: list[float] = []
        rose = None
        trace = self._machine.run(f"cat {TRACING}/trace")
        for time, level in re.findall(r"([\d.]+): gpio_value: \d+ set (\d)", trace):
            if level == "1" and rose is None:
                rose = float(time)
            elif level == "0" and rose is not None:
                pulses.append(1000 * (float(time) - rose))
                rose = None
        if rose is not None:
            raise Failure("the coil is still on")
        return pulses

    def oled(self) -> Image.Image:
        picture = Image.new("1", OLED_SIZE)
        if self._machine.run(f"cat {CONTROLS}/oled_shows") == "Y":
            for index, byte in enumerate(base64.b64decode(self._machine.run(f"base64 {CONTROLS}/oled"))):
                page, column = divmod(index, OLED_SIZE[0])
                for bit in range(8):
                    picture.putpixel((column, 8 * page + bit), 255 * (byte >> bit & 1))
        return picture
