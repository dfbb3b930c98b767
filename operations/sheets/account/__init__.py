"""What is known of one worksheet while it is read: its options, its roles and its questions."""
