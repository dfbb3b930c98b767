"""Scoring and settlement for 龙港麻将. This package only launches the service."""

__version__ = "1.0.0"
