"""Games, lines and whole matches."""
