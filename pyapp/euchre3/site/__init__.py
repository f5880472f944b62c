"""Builds, serves and exports the static site. None of this is shipped to the browser."""


class SiteError(Exception):
    """A problem that the user can fix. The message says how."""
