"""The arithmetic of the dice."""
