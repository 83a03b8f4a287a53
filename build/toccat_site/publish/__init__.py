"""`toccat build` and `toccat serve`."""
