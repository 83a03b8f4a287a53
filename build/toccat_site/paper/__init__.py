"""The printed edition: the pages of `docs/` and their blocks, typeset by Typst.

Python decides what is said, and hands it over as JSON. The files in `typst/` decide how it looks.
"""
