"""Worksheets, keys and class sets: blocks, and the PDF and DOCX that are set from them."""
