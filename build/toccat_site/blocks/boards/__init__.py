"""A board, an example, and the tools that begin as a board."""
