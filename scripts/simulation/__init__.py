"""Hosts and guests in memory, on a bad network. Everything follows from the seed.

python -m simulation 10000      that many games
python -m simulation --seed 7   one game again, with its story
"""
