"""Jerigonza's bots."""
