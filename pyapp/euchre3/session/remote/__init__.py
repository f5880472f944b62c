"""Play across devices: the protocol, with no I/O. docs/remote-protocol.md describes it.

relays, invite      where a table is, and the link that leads to it
messages            all that passes between devices
shuffle             deals that the host can't choose, and a guest's check of them
device              what the two sides share; `hosting` and `joining` are the sides
guest_list          the devices that have come to a host, and their seats
playback            an update's moves, one at a time, for the screen
storing             a device's side as text
"""
