"""Every number that a page states: the engine's under each set of readings, and what the studies found."""
