"""The trainer: exercises from real play, and the grading of their answers."""
