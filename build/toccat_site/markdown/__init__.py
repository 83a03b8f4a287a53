"""The pages as they are written: their front matter, their fences, and the keys within a fence."""
