"""The People screen shows the record of everyone who has played, and looks after their names."""
