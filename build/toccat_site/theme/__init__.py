"""All that touches Material for MkDocs."""
