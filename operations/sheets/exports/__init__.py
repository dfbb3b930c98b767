"""Our own sheets, read back."""
