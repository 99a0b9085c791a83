"""Weeks in the life of a room, in memory, on a bad network. Everything follows from the seed.

python -m simulation 10000      that many stories
python -m simulation --seed 7   one story again, told line by line
"""
