"""A small reader for each form that a word list takes. `choice` picks among them."""
