"""The difference between two JSON values, for sending or storing only what has changed."""

from pydantic import JsonValue


def difference(old: JsonValue, new: JsonValue) -> JsonValue:
    """Give a patch: `{"=": value}`, `{"~": {key: patch}}` or `{"+": [kept, *added]}`."""
    if isinstance(old, dict) and isinstance(new, dict) and old.keys() == new.keys():
        return {"~": {key: difference(old[key], new[key]) for key in new if old[key] != new[key]}}
    if isinstance(old, list) and isinstance(new, list) and old and new[: len(old)] == old:
        return {"+": [len(old), *new[len(old) :]]}
    return {"=": new}


def patched(old: JsonValue, patch: JsonValue) -> JsonValue:
    """Apply what `difference` gave. Raises ValueError if it does not fit."""
    match patch:
        case {"=": new}:
            return new
        case {"~": dict(changes)} if isinstance(old, dict) and changes.keys() <= old.keys():
            return old | {key: patched(old[key], each) for key, each in changes.items()}
        case {"+": [kept, *added]} if isinstance(old, list) and kept == len(old):
            return old + added
    raise ValueError("a change does not fit what it is to change")
