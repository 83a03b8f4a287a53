"""The trainer: exercises from real play, and the marking of their answers."""
