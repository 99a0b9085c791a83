"""The table screen, its menu, and the games that are played on this device alone."""
