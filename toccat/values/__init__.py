"""Immutable values and their text forms. Nothing here knows what is legal."""
