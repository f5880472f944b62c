"""The coach gives hints, reasons and reviews. Advice rests on one seat's View and nothing else."""
