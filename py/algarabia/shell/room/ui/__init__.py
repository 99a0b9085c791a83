"""The HTML of a room's screens."""
