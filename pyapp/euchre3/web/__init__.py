"""The only code that touches the browser: it draws Scenes, forwards intents, schedules and loads.

`html` only builds strings, so the site's build uses it too.
"""
