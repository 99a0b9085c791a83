"""What the word games have in common: the decks' screens, the quiz and remembered words."""
