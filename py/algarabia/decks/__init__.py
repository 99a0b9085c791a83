"""Decks of word cards: their model, readers, writers and checks."""
