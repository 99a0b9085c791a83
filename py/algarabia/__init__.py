"""Jackaroo and Jerigonza in the browser. docs/interface.md lists what is public."""
