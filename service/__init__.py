"""The web service: Flask and gunicorn around `schemas` and `scoring`."""
