"""Workbooks in and out: .xlsx, .ods and .xls."""
