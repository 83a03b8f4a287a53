"""The one drawing of a board: a scene with coordinates, and its SVG."""
