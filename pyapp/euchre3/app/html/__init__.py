"""This package draws blocks and controls as HTML.

Every word goes through `art.words`, which escapes it, so what people type stays text.
"""
