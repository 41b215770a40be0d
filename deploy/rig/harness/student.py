"""Plays the guest's kiosk by touch and by its faceplate, with the twin kept in step."""

import re
from pathlib import Path

from PIL import Image, ImageChops

from .faceplate import Faceplate
from .machine import Machine, Point
from .tally import expect
from .twin import SIZE, Item, Twin

SETTLE_MS = 500
DRAG_STEPS = 4
# Out of 255. Redrawing part of a frame can round an edge pixel differently.
COLOR_TOLERANCE = 8


def screens_shown(machine: Machine, from_place_in_log: int = 0) -> list[str]:
    return re.findall(r"tradebench: screen ([\w-]+)\s", machine.log()[from_place_in_log:])


def wait_for_screen(machine: Machine, name: str) -> None:
    machine.wait_for(f"the {name} screen", lambda: screens_shown(machine)[-1:] == [name], seconds=60)


def alike(one: Image.Image, other: Image.Image) -> bool:
    return max(ImageChops.difference(one, other).tobytes()) <= COLOR_TOLERANCE


class Student:
    def __init__(self, machine: Machine, twin: Twin, results: Path) -> None:
        self.machine = machine
        self.twin = twin
        self.faceplate = Faceplate(machine)
        self.results = results
        # A portrait panel carries the picture turned clockwise.
        self._turned = machine.size != SIZE
        self.is_upside_down = False

    def _on_panel(self, point: Point) -> Point:
        x, y = point
        if self.is_upside_down:
            x, y = SIZE[0] - 1 - x, SIZE[1] - 1 - y
        return (SIZE[1] - 1 - y, x) if self._turned else (x, y)

    def _find(self, name: str) -> Item:
        with self.machine.paused():
            return self.twin.item(name)

    def _follow(self, *lines: str, wait_ms: int = SETTLE_MS) -> None:
        """Makes the same move on the twin, then waits for the guest to be on the twin's screen."""
        with self.machine.paused():
            for line in (*lines, f"wait {wait_ms}"):
                self.twin.do(line)
            wanted = self.twin.screen()
        self.machine.sleep(wait_ms / 1000)
        self.machine.wait_for(
            f"the {wanted} screen", lambda: screens_shown(self.machine)[-1:] == [wanted], 30
        )

    def wait(self, milliseconds: int) -> None:
        self._follow(wait_ms=milliseconds)

    def tap(self, *names: str) -> None:
        for name in names:
            item = self._find(name)
            self.machine.stroke([self._on_panel(item.center)])
            self._follow(f"tap {item.id}")

    def tap_at(self, point: Point) -> None:
        """A tap that the twin does not follow."""
        self.machine.stroke([self._on_panel(point)])

    def type(self, text: str) -> None:
        """Types it and Enter, as a badge reader would."""
        for key in [*text, "ret"]:
            self.machine.press(key)
        self._follow(f"type {text}")

    def sign_in_as_instructor(self, pin: str) -> None:
        self.tap("instructor")
        self.type(pin)
        expect("the screen after the PIN", self.twin.screen(), "instructor")

    def drag(self, start: str, end: str) -> None:
        (x, y), (to_x, to_y) = self._find(start).center, self._find(end).center
        steps = range(DRAG_STEPS + 1)
        path = [(x + (to_x - x) * n // DRAG_STEPS, y + (to_y - y) * n // DRAG_STEPS) for n in steps]
        self.machine.stroke([self._on_panel(point) for point in path])
        self._follow(f"drag {start} {end}")

    def flip_handle(self, on: bool) -> None:
        self.faceplate.flip_handle(on)
        self._follow(f"breaker {'on' if on else 'off'}")

    def turn_dial(self, function: str) -> None:
        self.faceplate.turn_dial(function)
        self._follow(f"dial {function}")

    def probe(self, lead: str, terminal: str | None) -> None:
        post = self._find(terminal).post if terminal else None
        self.faceplate.touch_lead(lead, post)
        self._follow(f"probe {lead} {post or 'none'}")

    def sees(self, shot: str, *items: Item) -> Image.Image:
        """Waits until these items, or with none the whole display, look as the twin draws them.

        Returns the upright picture, and saves the panel's own under the name given.
        """
        with self.machine.paused():
            wanted = self.twin.picture()
        boxes = [item.box for item in items] or [(0, 0, *SIZE)]

        def matches() -> bool:
            seen = self._upright()
            return all(alike(seen.crop(box), wanted.crop(box)) for box in boxes)

        try:
            what = ", ".join(repr(item.label) for item in items) or "the whole screen"
            self.machine.wait_for(f"{what} to be drawn as in {shot}.wanted.png", matches, 20)
        finally:
            wanted.save(self.results / f"{shot}.wanted.png")
            self.machine.screenshot().save(self.results / f"{shot}.png")
        return self._upright()

    def _upright(self) -> Image.Image:
        picture = self.machine.screenshot()
        if self.is_upside_down:
            picture = picture.transpose(Image.Transpose.ROTATE_180)
        return picture.transpose(Image.Transpose.ROTATE_90) if self._turned else picture
