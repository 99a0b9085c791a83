"""Fresh ids and seeds."""

import secrets


def new_id() -> str:
    return secrets.token_hex(6)


def new_seed() -> int:
    return secrets.randbits(62)
