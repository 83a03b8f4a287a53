"""The release that the engine, the site and the printed sheet all show."""

__version__ = "1.2.0"
