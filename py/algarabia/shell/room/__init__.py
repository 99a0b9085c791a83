"""A room of friends on this device: its record, its session, and its screens."""
