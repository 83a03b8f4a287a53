"""Sentences about the facts that the rules, the match and the computer find."""
