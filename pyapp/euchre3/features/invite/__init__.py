"""The screens of play across devices. They are fetched only by someone who hosts or joins."""
