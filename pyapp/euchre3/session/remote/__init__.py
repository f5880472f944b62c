"""Implements play across devices, with no I/O. docs/remote-protocol.md describes the protocol.

relays, invite      where a table is, and the link that leads to it
messages            all that passes between devices, with `seat_codec` for Views and score sheets
shuffle             deals that the host can't choose, and a guest's check of them
device              what `host_device` and `guest_device`, the two sides of a table, share
guest_list          the devices that have come to a host, and their seats
storing             a device's side of a table as text
transport           a screen's way to the game, which `playback` feeds one move at a time
"""
