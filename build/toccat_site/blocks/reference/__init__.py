"""What a reader looks up or takes away: terms, signs, readings and the PDFs."""
