"""Screens and components: state in, HTML or SVG out."""
