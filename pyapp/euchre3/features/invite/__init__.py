"""Holds the screens of play across devices. Only someone who hosts or joins fetches them."""
