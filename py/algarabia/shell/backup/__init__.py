"""One file that holds everything on the device. docs/saves.md has the format."""
