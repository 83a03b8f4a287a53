"""The one-page reference sheet: one text, laid out as HTML and as PDF."""
