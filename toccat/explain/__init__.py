"""Plain sentences about the facts that the rules find."""
