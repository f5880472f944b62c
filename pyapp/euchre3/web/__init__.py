"""The only Python that touches the browser. It draws, forwards events, schedules and loads."""
