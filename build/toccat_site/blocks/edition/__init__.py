"""What the rules rest on: their footnotes, and the lists made from the edition."""
