"""A table across devices. Host and guest are state machines: messages and ticks in, messages out.

docs/network.md describes the protocol and its limits.
"""
