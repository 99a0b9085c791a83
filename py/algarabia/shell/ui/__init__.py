"""The HTML of the screens that belong to no game."""
