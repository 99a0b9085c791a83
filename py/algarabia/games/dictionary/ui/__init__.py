"""The dictionary game's screens."""
