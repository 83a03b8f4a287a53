"""Legal plays and points, written once from the mover's side. Nothing here builds a sentence."""
