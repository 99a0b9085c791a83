"""The dictionary game: everyone invents a meaning, and everyone votes."""
