"""Running the host's own tools."""

import subprocess

from .tally import Failure


def run(*command: object, typed: str = "") -> str:
    """Returns what it printed."""
    words = [str(word) for word in command]
    done = subprocess.run(words, input=typed, capture_output=True, text=True, errors="replace", check=False)
    if done.returncode != 0:
        raise Failure(f"`{' '.join(words)}` failed: {done.stderr.strip() or done.stdout.strip()}")
    return done.stdout
