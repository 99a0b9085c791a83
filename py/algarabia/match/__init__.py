"""One game at one table: its configuration, host, journal and saves. It knows no game."""
