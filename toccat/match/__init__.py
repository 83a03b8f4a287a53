"""Games, lines and whole matches. Nothing here reads text or builds a sentence."""
