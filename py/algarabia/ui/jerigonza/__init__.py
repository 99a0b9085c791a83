"""Jerigonza on the screen."""
