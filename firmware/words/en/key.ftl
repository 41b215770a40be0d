### Keys that several screens have.

key-next = Next
key-got-it = Got it
key-blueprint = Blueprint
key-packet = Packet
key-previous = Previous
key-back = Back
key-how-to-play = How to Play
key-pause = Pause
key-close = Close
key-about = About
key-backspace = Backspace
key-shift = Shift
key-space = Space
key-done = Done
key-continue = Continue
key-more = More
