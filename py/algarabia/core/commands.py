"""What every command is built from: its parser, and bad input told in one line."""

import argparse
from collections.abc import Callable
from typing import NoReturn, TypeAlias


class Failure(Exception):
    """An error that ends a command. Its text names the cause and the place."""


class Parser(argparse.ArgumentParser):
    """An argument parser that reports bad input in one line."""

    def error(self, message: str) -> NoReturn:
        raise Failure(f"{message} (see {self.prog} --help)")


Commands: TypeAlias = "argparse._SubParsersAction[Parser]"


def whole_number(least: int, most: int) -> Callable[[str], int]:
    def parse(text: str) -> int:
        if not text.isdecimal() or len(text) > 20 or not least <= int(text) <= most:
            raise argparse.ArgumentTypeError(f"{text!r} is not a number from {least} to {most}")
        return int(text)

    return parse
