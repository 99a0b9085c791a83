"""The app around the games: its router, services and storage, and the screens of no game."""
