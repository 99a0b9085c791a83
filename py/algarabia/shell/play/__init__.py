"""A game being played on this device: its table, turns, animations and bots."""
