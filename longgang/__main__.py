"""`longgang` and `python -m longgang`."""

from longgang.command import main

__all__ = ["main"]

if __name__ == "__main__":
    main()
