"""Scenes as HTML. Every word goes through `art.words`, so what people type stays text."""
