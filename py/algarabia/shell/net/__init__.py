"""Tables with guests: inviting, joining, the lobby, and staying together."""
