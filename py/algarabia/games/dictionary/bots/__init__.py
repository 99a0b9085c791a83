"""The dictionary game's bots."""
