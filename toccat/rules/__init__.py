"""Legal plays and points, written once from the mover's side. Nothing here builds a sentence.

`mine` and `theirs` are each in their owner's numbering. `wall` is `theirs` in the mover's.
"""
