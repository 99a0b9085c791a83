"""Builds the static site, using only what pip can install. docs/building.md gives the method."""
