"""Delimited text files, as spreadsheets and R save them."""
