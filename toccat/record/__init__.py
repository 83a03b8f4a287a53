"""A match as text that people can read and type. Only here is text turned into actions."""
