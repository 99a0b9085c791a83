"""Tools for the built-in decks. docs/cards.md gives the method."""
