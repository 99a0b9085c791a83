"""Tables with guests, on the screen."""
