"""Jerigonza: a game of rare words, each with one true meaning among four."""
