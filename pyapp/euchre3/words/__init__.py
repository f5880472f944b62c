"""The words for players: each kind of data is put into English in one place."""
