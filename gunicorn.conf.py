"""gunicorn reads this by itself, so `gunicorn app:app` runs just as `longgang serve` does."""

from service.server import gunicorn_options
from service.settings import settings_or_exit

globals().update(gunicorn_options(settings_or_exit()))
