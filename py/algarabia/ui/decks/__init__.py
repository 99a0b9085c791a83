"""Decks on the screen: importing, editing, quizzes and printing."""
