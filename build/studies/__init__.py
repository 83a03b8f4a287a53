"""Seeded runs that take too long for a build. Each writes a data file, and none is in the wheel."""
