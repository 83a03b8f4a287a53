"""Each kind of fenced block is one function from its text to HTML."""
