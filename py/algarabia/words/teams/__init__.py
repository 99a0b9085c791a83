"""The team quiz, on one big screen."""
