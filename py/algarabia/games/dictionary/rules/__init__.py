"""The dictionary game's rules."""
