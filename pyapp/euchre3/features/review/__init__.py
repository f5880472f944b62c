"""Review steps through finished hands with the coach's grades."""
