"""`longgang` and `python -m longgang`."""

from longgang._path import add_service_to_path


def main() -> None:
    add_service_to_path()
    from service import cli

    cli.main()


if __name__ == "__main__":
    main()
