"""A memory card, as a technician's computer sees it."""

import hashlib
import json
import os
from pathlib import Path

from . import host

CARD_BYTES = 8 << 30
SECTOR = 512
BOOT, ROOT, DATA = 1, 2, 3


def extent(disk: Path, partition: int) -> range:
    """The bytes of a partition."""
    found = json.loads(host.run("sfdisk", "--json", disk))["partitiontable"]["partitions"][partition - 1]
    return range(found["start"] * SECTOR, (found["start"] + found["size"]) * SECTOR)


def digest(disk: Path, partition: int) -> str:
    span, summed = extent(disk, partition), hashlib.blake2b()
    with disk.open("rb") as file:
        file.seek(span.start)
        for place in span[:: 1 << 20]:
            summed.update(file.read(min(1 << 20, span.stop - place)))
    return summed.hexdigest()


class Card:
    def __init__(self, image: Path, file: Path) -> None:
        """Writes the image to a larger card, as Imager does."""
        self.file = file
        host.run("cp", "--sparse=always", image, file)
        os.truncate(file, CARD_BYTES)
        self._boot = f"{file}@@{extent(file, BOOT).start}"

    def read(self, name: str) -> str:
        return host.run("mtype", "-i", self._boot, f"::{name}")

    def write(self, name: str, text: str) -> None:
        """As Notepad saves it."""
        saved = self.file.with_name(name)
        saved.write_text(text, encoding="utf-8-sig" if name == "tradebench.txt" else "ascii", newline="\r\n")
        self.copy_in(saved)

    def copy_in(self, *files: Path) -> None:
        host.run("mcopy", "-o", "-i", self._boot, *files, "::")

    def fill_in(self, **values: object) -> None:
        """Sets these lines of tradebench.txt."""
        lines = self.read("tradebench.txt").removeprefix("\ufeff").splitlines()
        for key, value in values.items():
            [place] = [place for place, line in enumerate(lines) if line.split("=")[0].strip() == key]
            lines[place] = f"{key} = {json.dumps(value)}"
        self.write("tradebench.txt", "\n".join([*lines, ""]))
