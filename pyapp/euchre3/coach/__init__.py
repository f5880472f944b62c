"""Hints, reasons, reviews and links. Advice rests on one seat's View and nothing else."""
