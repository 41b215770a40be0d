"""Failed expectations, and the count of the checks that passed."""

from collections.abc import Callable


class Failure(Exception):
    """The machine did not do what was expected of it."""


def expect(what: str, found: object, wanted: object) -> None:
    if found != wanted:
        raise Failure(f"{what}: found {found!r}, wanted {wanted!r}")


class Tally:
    def __init__(self) -> None:
        self.passed = 0
        self.failed = 0

    def check(self, name: str, check: Callable[[], str]) -> bool:
        """Runs a check, which returns what it saw, and prints its line."""
        try:
            seen = check()
        except (Failure, OSError) as failure:
            self.fail(name, failure)
            return False
        self.passed += 1
        print(f"ok   {name}: {seen}", flush=True)
        return True

    def fail(self, name: str, cause: Exception) -> None:
        self.failed += 1
        print(f"FAIL {name}: {cause}", flush=True)

    def __str__(self) -> str:
        return f"{self.passed} passed, {self.failed} failed"
