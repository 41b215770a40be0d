"""The packaged program run on the host by `tradebench drive`, to say where things are on the screen
and what they should look like."""

import json
import subprocess
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import IO, Any

from PIL import Image

from .machine import Point
from .tally import Failure

SEED = 7
SIZE = (800, 480)


@dataclass(frozen=True)
class Item:
    id: str
    label: str
    box: tuple[int, int, int, int]
    post: int | None

    @property
    def center(self) -> Point:
        left, top, right, bottom = self.box
        return (left + right) // 2, (top + bottom) // 2


class Twin:
    def __init__(self, commands: IO[str], replies: IO[str], data: Path) -> None:
        self._commands = commands
        self._replies = replies
        self._data = data
        self.moves: list[str] = []

    def do(self, line: str) -> dict[str, Any]:
        print(line, file=self._commands, flush=True)
        reply: dict[str, Any] = json.loads(self._replies.readline() or '{"ok":false,"error":"it exited"}')
        if not reply["ok"]:
            raise Failure(f"drive refused `{line}`: {reply['error']}")
        if line != "screen":
            self.moves.append(line)
        return reply

    def screen(self) -> str:
        return str(self.do("screen")["screen"])

    def items(self) -> list[Item]:
        return [
            Item(i["id"], i["label"], (i["x"], i["y"], i["x"] + i["w"], i["y"] + i["h"]), i.get("post"))
            for i in self.do("screen")["items"]
        ]

    def item(self, name: str) -> Item:
        for item in self.items():
            if name in (item.id, item.label):
                return item
        raise Failure(f"drive shows no {name} on the {self.screen()} screen")

    def tap(self, *names: str) -> None:
        for name in names:
            self.do(f"tap {self.item(name).id}")

    def wait(self, milliseconds: int) -> None:
        self.do(f"wait {milliseconds}")

    def item_after(self, label: str) -> Item:
        """The value beside a caption."""
        items = self.items()
        return items[items.index(self.item(label)) + 1]

    def picture(self) -> Image.Image:
        file = self._data.with_suffix(".png")
        self.do(f'shot "{file}"')
        with Image.open(file) as image:
            return image.convert("RGB")


@contextmanager
def driven(program: Sequence[str], data: Path, *options: str) -> Iterator[Twin]:
    command = [*program, "drive", f"--data={data}", f"--seed={SEED}", f"--size={SIZE[0]}x{SIZE[1]}", *options]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as process:
        assert process.stdin and process.stdout
        yield Twin(process.stdin, process.stdout, data)
