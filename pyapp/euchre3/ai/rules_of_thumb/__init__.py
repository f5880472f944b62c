"""This package holds what a sound player knows without working anything out."""
