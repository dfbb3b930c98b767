"""What the service, the library and the command all do: bytes in, answers and receipts out."""
