"""Sheets, workbooks and lines from a chat, in; CSV and workbooks, out."""
