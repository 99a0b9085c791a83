"""Shared parts of the screens: state in, HTML or SVG out."""
