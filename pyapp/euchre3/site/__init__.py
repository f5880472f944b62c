"""Builds, serves and exports the static site. Never shipped to the browser."""


class SiteError(Exception):
    """Something that the user can put right. The message says what."""
