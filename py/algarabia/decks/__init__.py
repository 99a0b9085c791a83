"""Decks of word cards for Jerigonza."""
