"""Answers as plain text, for a terminal or a chat. They add nothing up themselves."""
