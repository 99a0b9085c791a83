"""Learns the weights of Jackaroo's bots by self-play. See docs/bots.md."""
