"""Jackaroo's bots. Each sees only its seat's view."""
