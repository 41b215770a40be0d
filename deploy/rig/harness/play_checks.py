"""Checks made by playing. Each returns what it saw, or raises Failure."""

from PIL import Image

from . import system_checks
from .faceplate import OLED_SIZE
from .lab import PASSPHRASE, Lab
from .machine import Point
from .student import Student
from .tally import Failure, expect
from .twin import Twin

COUNTDOWN_MS = 3000
# The buttons that lead on, in the order that they are preferred.
ONWARD = ["got-it", "skip", "answer", "head-to-job", "next", "question.1", "continue", "hazard"]
GEAR = ["Insulated gloves", "Safety glasses"]
WIRES = [("panel.b1", "outlet.hot"), ("panel.neutral", "outlet.neutral"), ("panel.ground", "outlet.ground")]
LIT = (0x9F, 0xF5, 0xC8)

# In cb-12 with the breaker off, by hand. Nothing loads the bus, so it is at the supply's 120 V.
# From the outlet's hot to the light's neutral there are two paths, each with 20 ft of 12 AWG
# (0.0386 ohms): the 12 ohm microwave and the 120 ohm lights. 12.0386 || 120.0386 = 10.94.
READINGS = [
    ("vac", "panel.bus-a", "panel.neutral", "120.0 V"),
    ("ohms", "outlet.hot", "light.neutral", "10.94 Ω"),
]


def probes(lab: Lab) -> None:
    card, backup = lab.card(faceplate=True), lab.folder / "bench.tbbackup"
    # Even a cb-11 that runs out of time unlocks the first Diagnose job.
    with lab.twin("--level=cb-11") as twin:
        _go_on_to("report", twin, twin, wait_ms=160_000)
    lab.tradebench("passphrase", typed=PASSPHRASE)
    lab.tradebench("backup", backup)
    card.copy_in(backup)
    card.fill_in(restore=backup.name, passphrase=PASSPHRASE)
    with lab.boot(card) as machine:
        system_checks.wait_for_menu(machine, 0)
        with lab.student(machine) as student:
            lab.check("probes", probes_read, student)
        lab.check("freeze", system_checks.restarts_when_frozen, machine)


def _go_on_to(screen: str, player: Student | Twin, twin: Twin, wait_ms: int = COUNTDOWN_MS) -> None:
    """Taps through calls, cards and walkthroughs, and waits wherever there is nothing to tap."""
    for _ in range(60):
        if twin.screen() == screen:
            return
        shown = {item.id for item in twin.items()}
        if onward := [button for button in ONWARD if button in shown]:
            player.tap(onward[0])
        else:
            player.wait(wait_ms)
    raise Failure(f"never came to the {screen} screen, and stopped at {twin.screen()}")


def _gear_up(player: Student | Twin, twin: Twin) -> None:
    _go_on_to("gear-up", player, twin)
    player.tap(*GEAR)
    _go_on_to("circuit", player, twin)


def rehearse_job(twin: Twin) -> None:
    """Plays cb-01 from its first screen to its report, on the twin alone."""
    _gear_up(twin, twin)
    for start, end in WIRES:
        twin.do(f"drag {start} {end}")
    twin.do("breaker on")
    twin.wait(2500)
    twin.tap("complete-job")
    _go_on_to("report", twin, twin)


def _lit_pixels(picture: Image.Image, center: Point) -> bytes:
    """The on-screen meter as a frame of the OLED."""
    left, top = center[0] - OLED_SIZE[0] // 2, center[1] - OLED_SIZE[1] // 2
    rows, columns = range(top, top + OLED_SIZE[1]), range(left, left + OLED_SIZE[0])
    frame = Image.new("1", OLED_SIZE)
    frame.putdata([255 * (picture.getpixel((x, y)) == LIT) for y in rows for x in columns])
    expect("a lit meter on the screen", frame.getbbox() is not None, True)
    return frame.tobytes()


def _take_reading(student: Student, function: str, red: str, black: str, reading: str) -> None:
    student.turn_dial(function)
    student.probe("red", red)
    student.probe("black", black)
    meter = student.twin.item("meter")
    expect(f"{red} to {black}", meter.label, f"Meter: {reading}")
    face = _lit_pixels(student.sees(f"meter-{function}", meter), meter.center)
    try:
        student.machine.wait_for(f"{reading} on the OLED", lambda: student.faceplate.oled().tobytes() == face)
    finally:
        student.faceplate.oled().save(student.results / f"oled-{function}.png")
    student.probe("red", None)
    student.probe("black", None)
    student.wait(COUNTDOWN_MS)


def probes_read(student: Student) -> str:
    student.tap("play", "tab.hard", "cb-12")
    _go_on_to("circuit", student, student.twin)
    for reading in READINGS:
        _take_reading(student, *reading)
    return (
        " and ".join(reading[-1] for reading in READINGS)
        + " on the screen and the OLED, in cb-12 of a restored backup"
    )


def miswire_first_job(student: Student) -> None:
    student.tap("play", "tab.easy", "cb-01")
    _gear_up(student, student.twin)
    student.drag("panel.b1", "outlet.ground")


def bouncing_handle_tests_once(student: Student) -> str:
    miswire_first_job(student)
    student.faceplate.watch_coil()
    student.flip_handle(on=True)
    student.wait(2000)
    student.sees("tripped", student.twin.item("TRIPPED"))
    expect("the lamp after a trip", student.faceplate.lamp_is_lit(), False)
    student.flip_handle(on=False)
    # Were any bounce taken for a flip, the bad wire would have tripped the breaker again.
    student.sees("one-trip", student.twin.item("Build · 1 of 3 wires · 1 trip"))
    return "a miswired cb-01 trips once, with 17 edges on the way on and 17 on the way off"


def job_is_finished(student: Student) -> str:
    """Goes on from `bouncing_handle_tests_once`."""
    student.tap("undo")
    for start, end in WIRES:
        student.drag(start, end)
    student.flip_handle(on=True)
    student.machine.wait_for("the lamp to light", student.faceplate.lamp_is_lit)
    student.wait(2000)
    student.sees("power-on", student.twin.item("complete-job"))
    student.tap("complete-job")
    _go_on_to("report", student, student.twin)
    trips, saved = student.twin.item_after("Breaker trips"), student.twin.item("saved")
    expect("the report", (trips.label, saved.label), ("1", "Saved"))
    student.sees("report", trips, saved)
    expect("the lamp after the job", student.faceplate.lamp_is_lit(), False)
    return "cb-01 wired by touch, the lamp lit, and the report says 1 trip and Saved"


def turned_panel_takes_touches(student: Student) -> str:
    system_checks.wait_for_menu(student.machine, 0)
    student.sees("turned-menu", student.twin.item("play"), student.twin.item("instructor"))
    student.tap("play", "tab.bonus")
    student.sees("turned-tabs", student.twin.item("tab.bonus"), student.twin.item("tab.easy"))
    student.tap("back")
    return "a 480x800 panel is turned by itself, the picture matches and Play, the Bonus tab and Back are hit"


def progress_survived(student: Student) -> str:
    student.tap("play", "tab.easy")
    # The score, which hangs on real time, shifts whatever shares its row.
    student.sees("after-the-cut", student.twin.item("cb-02"), student.twin.item("3 of 3 stars"))
    student.tap("cb-02")
    expect("the screen after tapping cb-02", student.twin.screen(), "dispatch")
    student.tap("back", "back")
    return "killed at the report; after the next boot its stars are there and cb-02 opens"
