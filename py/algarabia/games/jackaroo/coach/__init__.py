"""The coach, which gives hints and reviews. Like a bot, it sees only a seat's view."""
