"""The HTML of word cards and of the decks' screens."""
