"""Teachers' tables of pupils: class lists and answers, read from and written to spreadsheets."""
