"""What a sound player knows without working anything out."""
