"""Small uploads that are built to be costly, beside a sheet of 5,000 rows. `stalls` sends them."""

import io
import zipfile

import xlsxwriter

from bench.growth import as_csv, with_many_names


def workbook(worksheets: int = 1) -> bytes:
    with xlsxwriter.Workbook(file := io.BytesIO()) as book:
        for number in range(worksheets):
            sheet = book.add_worksheet()
            sheet.write_row(0, 0, ["date", "a", "b"])
            sheet.write_row(1, 0, [f"{2000 + number}-01-01", 5, -5])
    return file.getvalue()


def padded(content: bytes, part: str, before: str, padding: str) -> bytes:
    with (
        zipfile.ZipFile(io.BytesIO(content)) as old,
        zipfile.ZipFile(file := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as new,
    ):
        for name in old.namelist():
            text = old.read(name).decode()
            new.writestr(name, text.replace(before, padding + before) if part in name else text)
    return file.getvalue()


def ods(rows: str) -> bytes:
    with zipfile.ZipFile(file := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr(
            "content.xml", f'<spreadsheet><table name="a">{rows}</table></spreadsheet>'
        )
    return file.getvalue()


def costly_uploads() -> dict[str, bytes]:
    """The first is the one that the others are measured by."""
    one, end = workbook(), "</sheetData>"
    stray = '<row r="100000"><c r="ZZ100000"><v>1</v></c></row>'
    names = "".join(f"2026-05-08,player{n},{(-1) ** n}\n" for n in range(24_000))
    everywhere = '<table-cell number-columns-repeated="1000" value-type="float" value="1"/>'
    digits = "9" * 999 + "x"
    cell = (
        f'<table-cell number-columns-repeated="20" value-type="string"><p>{digits}</p></table-cell>'
    )
    return {
        "a sheet of 5,000 rows": as_csv(5000),
        "250,000 empty styles": padded(one, "styles", "</cellXfs>", "<xf/>" * 250_000),
        "3,000,000 empty styles": padded(one, "styles", "</cellXfs>", "<xf/>" * 3_000_000),
        "100 worksheets with a far row": padded(workbook(100), "sheet", end, '<row r="199999"/>'),
        "a stray cell": padded(one, "sheet", end, stray),
        "1,000,000 empty cells": padded(one, "sheet", end, f"<row>{'<c/>' * 1_000_000}</row>"),
        "one cell repeated 10⁹ times": ods(
            f'<table-row number-rows-repeated="1000000">{everywhere}</table-row>'
        ),
        "24,000 names": f"date,name,net\n{names}".encode(),
        "chat lines padded with spaces": (f"a +5{' ' * 900}b -5{' ' * 90}\n" * 500).encode(),
        "chat lines of one long word": ("a +5 b -5\n" + f"{'a' * 990} 5\n" * 500).encode(),
        "chat lines of digits": ("a +5 b -5\n" + f"{'a1' * 490}\n" * 100).encode(),
        "chat lines of tildes": (f"a +5 b -5 {'~' * 450}{'1' * 450}\n" * 500).encode(),
        "chat lines of numerals": ("a +5 b -5\n" + f"{'赢' + '十' * 320}把\n" * 500).encode(),
        "5,000 replies of +1": ("a +5 b -5\n" + "+1\n" * 5000).encode(),
        "20 cells of 999 digits and an x": ("a,b\n" + f"{digits},{digits}\n" * 10).encode(),
        "such a cell, repeated": ods(f'<table-row number-rows-repeated="200">{cell}</table-row>'),
        "a chat with 10,000 names": with_many_names(5000),
        "1,000 columns": (
            ",".join(f"p{n}" for n in range(1000)) + ("\n" + "1," * 1000) * 20
        ).encode(),
        "2,000 blocks": ("date,a,b\n2026-05-08,1,-1\ndate,a,c\n2026-05-08,2,-2\n" * 1000).encode(),
    }
