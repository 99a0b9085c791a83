"""Who sits where, the host that runs a game for them, and its saves. It knows no game."""
