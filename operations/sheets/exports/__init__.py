"""Our own sheets, written and read back."""
