"""The reader of a club's records: sheets, workbooks and chats."""
