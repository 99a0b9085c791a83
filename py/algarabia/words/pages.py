"""The addresses of the decks' screens, which each word game adds to the router."""

DAYS = "daily/"
"""What the key of each stored day of the daily five begins with."""

WORD_PAGES = {
    "class": "algarabia.words.teams.screens:open_class",
    "daily": "algarabia.words.daily:open_daily",
    "deck": "algarabia.words.editor:open_deck",
    "decks": "algarabia.words.deck_list:open_decks",
    "quiz": "algarabia.words.quiz:open_quiz",
    "shared": "algarabia.words.shared:open_shared",
}
