"""What the browser loads beside the pages: the widgets, the runtime and the offline copy."""
