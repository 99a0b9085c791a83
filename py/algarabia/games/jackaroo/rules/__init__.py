"""Jackaroo's rules, with no screen, clock or randomness of their own."""
