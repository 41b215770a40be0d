### Keys that several screens have.

key-next = Next
key-got-it = Got it
