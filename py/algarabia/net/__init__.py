"""A room across devices, as state machines with no I/O: events and ticks in, output out.

From the bottom up: `relays` and `transport` carry sealed messages between proven devices by the
best path; `hosting` and `following` keep one match in step; `election` says who follows whom;
and `node` joins them. docs/network.md describes the protocol and its limits.
"""
