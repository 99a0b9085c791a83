"""Table games in the browser. docs/interface.md lists what is public."""
