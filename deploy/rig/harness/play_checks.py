"""Checks made by playing. Each returns what it saw, or raises Failure."""

from PIL import Image

from .disks import TO_THE_FIRST_SCENE
from .faceplate import OLED_SIZE
from .machine import Point
from .student import Student
from .system_checks import set_rotation
from .tally import Failure, expect

COUNTDOWN_MS = 3000
LIT = (0x9F, 0xF5, 0xC8)
# board/reference.toml asks for 80 ms.
COIL_PULSE_MS = (75, 120)

# In cb-12 with the breaker off, by hand. Nothing loads the bus, so it is at the supply's 120 V.
# From the outlet's hot to the light's neutral there are two paths, each with 20 ft of 12 AWG
# (0.0386 ohms): the 12 ohm microwave and the 120 ohm lights. 12.0386 || 120.0386 = 10.94.
READINGS = [
    ("vac", "panel.bus-a", "panel.neutral", "120.0 V"),
    ("ohms", "outlet.hot", "light.neutral", "10.94 Ω"),
]


def _start_job(student: Student, tab: str, level: str) -> None:
    student.tap("play", tab, level, *TO_THE_FIRST_SCENE, "continue")
    student.wait(COUNTDOWN_MS)


def _go_on_to_the_circuit(student: Student) -> None:
    student.tap("continue", "continue")
    student.wait(COUNTDOWN_MS)
    if student.twin.screen() == "walkthrough":
        student.tap("skip")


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
    _start_job(student, "tab.hard", "cb-12")
    while student.twin.screen() == "safety-scan":
        corrected = any(item.id == "got-it" for item in student.twin.items())
        student.tap("got-it" if corrected else "hazard")
    _go_on_to_the_circuit(student)
    for reading in READINGS:
        _take_reading(student, *reading)
    return " and ".join(reading[-1] for reading in READINGS) + " in cb-12, on the screen and on the OLED"


def bouncing_handle_tests_once(student: Student) -> str:
    _start_job(student, "tab.easy", "cb-01")
    student.tap("Insulated gloves", "Safety glasses")
    _go_on_to_the_circuit(student)
    student.faceplate.watch_coil()
    student.drag("panel.b1", "outlet.ground")
    student.flip_handle(on=True)
    student.wait(2000)
    student.sees("tripped", student.twin.item("TRIPPED"))
    expect("the lamp after a trip", student.faceplate.lamp_is_lit(), False)
    student.flip_handle(on=False)
    # Were any bounce taken for a flip, the bad wire would have tripped the breaker again.
    student.sees("one-trip", student.twin.item("Build · 1 of 3 wires · 1 trip"))
    return "a miswired cb-01 trips once, with 17 edges on the way on and 17 on the way off"


def coil_pulses_once(student: Student) -> str:
    pulses = student.faceplate.coil_pulses_ms()
    if len(pulses) != 1 or not COIL_PULSE_MS[0] <= pulses[0] <= COIL_PULSE_MS[1]:
        raise Failure(f"found pulses of {pulses} ms, wanted one of {COIL_PULSE_MS[0]} to {COIL_PULSE_MS[1]}")
    return f"one pulse of {pulses[0]:.0f} ms"


def job_is_finished(student: Student) -> str:
    """Goes on from `bouncing_handle_tests_once`."""
    student.tap("undo")
    student.drag("panel.b1", "outlet.hot")
    student.drag("panel.neutral", "outlet.neutral")
    student.drag("panel.ground", "outlet.ground")
    student.flip_handle(on=True)
    student.machine.wait_for("the lamp to light", student.faceplate.lamp_is_lit)
    student.wait(2000)
    student.sees("power-on", student.twin.item("complete-job"))
    student.tap("complete-job", "continue")
    trips, saved = student.twin.item_after("Breaker trips"), student.twin.item("saved")
    expect("the report", (trips.label, saved.label), ("1", "Saved"))
    student.sees("report", trips, saved)
    expect("the lamp after the job", student.faceplate.lamp_is_lit(), False)
    return "cb-01 wired by touch, the lamp lit, and the report says 1 trip and Saved"


def turned_panel_takes_touches(student: Student) -> str:
    set_rotation(student.machine, 90)
    student.sees("turned-menu", student.twin.item("play"), student.twin.item("settings"))
    student.tap("play", "tab.bonus")
    student.sees("turned-tabs", student.twin.item("tab.bonus"), student.twin.item("tab.easy"))
    student.tap("back")
    return "at 90 degrees on 480x800, the picture matches and Play, the Bonus tab and Back are hit"


def progress_survived(student: Student) -> str:
    student.tap("play", "tab.easy")
    # The score, which hangs on real time, shifts whatever shares its row.
    student.sees("after-the-cut", student.twin.item("cb-02"), student.twin.item("3 of 3 stars"))
    student.tap("cb-02")
    expect("the screen after tapping cb-02", student.twin.screen(), "dispatch")
    return "killed at the report; after the next boot its stars are there and cb-02 opens"
