"""Jackaroo on the screen."""
