"""gunicorn reads this by itself, so `gunicorn app:app` runs just as `longgang serve` does."""

from service.server import gunicorn_options

globals().update(gunicorn_options())
