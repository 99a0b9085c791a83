"""Routing, the order of animations, bots' turns and reconnecting, behind ports."""
