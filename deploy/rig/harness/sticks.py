"""Images of USB sticks, formatted as Windows and a Mac format them."""

import os
import struct
from pathlib import Path

from . import host
from .card import extent

VOLUME_BYTES = 128 << 20
PARTITION_TABLE = range(446, 510)
EFI = "size=40MiB, type=c12a7328-f81f-11d2-ba4b-00a0c93ec93b"
WINDOWS_DATA = "type=ebd0a0a2-b9e5-4433-87c0-68b6b72699c7"
APFS = "type=7c3457ef-0000-11aa-aa11-00306543ecac"


def blank(image: Path, size: int = VOLUME_BYTES) -> Path:
    image.write_bytes(b"")
    os.truncate(image, size)
    return image


def fat32(image: Path, *files: Path, size: int = VOLUME_BYTES) -> Path:
    """With no partition table."""
    host.run("mformat", "-i", blank(image, size), "-F", "::")
    with image.open("r+b") as file:
        # mformat lists the volume as a partition of itself.
        file.seek(PARTITION_TABLE.start)
        file.write(bytes(len(PARTITION_TABLE)))
    if files:
        host.run("mcopy", "-i", image, *files, "::")
    return image


def exfat(image: Path) -> Path:
    host.run("mkfs.exfat", blank(image))
    return image


def ntfs(image: Path, ejected: bool = True) -> Path:
    host.run("mkntfs", "--fast", "--force", blank(image))
    if not ejected:
        # It leaves the volume marked as dirty.
        host.run("ntfsfix", image)
    return image


def apfs(image: Path) -> Path:
    """Only the start of its superblock, which is all that tells its kind."""
    image.write_bytes(struct.pack("<24xHHHH4sI", 1, 0, 0, 0, b"NXSB", 4096))
    os.truncate(image, VOLUME_BYTES)
    return image


def _partitioned(image: Path, table: str, volumes: list[Path]) -> Path:
    host.run("sfdisk", "--no-tell-kernel", blank(image, 2 * VOLUME_BYTES), typed=table)
    for number, volume in enumerate(volumes, start=1):
        place = f"seek={extent(image, number).start}"
        host.run(
            "dd", f"if={volume}", f"of={image}", "bs=1M", "conv=notrunc,sparse", "oflag=seek_bytes", place
        )
    return image


def from_windows(volume: Path) -> Path:
    return _partitioned(volume.with_suffix(".stick"), f"size={VOLUME_BYTES >> 10}KiB, type=7", [volume])


def from_a_mac(volume: Path, kind: str = WINDOWS_DATA) -> Path:
    efi = fat32(volume.with_suffix(".efi"), size=40 << 20)
    table = f"label: gpt\n{EFI}\nsize={VOLUME_BYTES >> 10}KiB, {kind}"
    return _partitioned(volume.with_suffix(".stick"), table, [efi, volume])


def is_dirty(stick: Path, partition: int | None) -> bool:
    """Whether Windows would offer to repair it."""
    with stick.open("rb") as file:
        file.seek(extent(stick, partition).start if partition else 0)
        volume = file.read(VOLUME_BYTES)
    if volume[3:8] == b"EXFAT":
        return bool(volume[106] & 2)
    if volume[3:7] == b"NTFS":
        copy = stick.with_suffix(".ntfs")
        copy.write_bytes(volume)
        return "DIRTY" in host.run("ntfsinfo", "--mft", "--force", copy)
    return bool(volume[65] & 1)


def last_log_line(stick: Path) -> str:
    return host.run("mtype", "-i", stick, "::tradebench-log.txt").splitlines()[-1]
