"""A match as the engine writes it: as a record, and in a link. `typed` reads a record back."""
