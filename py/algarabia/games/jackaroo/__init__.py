"""Jackaroo: four seats in two teams race their marbles round the board, by cards."""
