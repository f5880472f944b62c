"""This package proves from a seat's own View what holds on every deal that fits it."""
