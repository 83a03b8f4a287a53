"""The one-page sheet's own board, and its PDFs."""
