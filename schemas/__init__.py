"""Requests in and answers out: tile notation, marshmallow schemas, and words in two languages."""
