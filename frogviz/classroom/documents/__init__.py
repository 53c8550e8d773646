"""Printed pages as blocks, and the PDF and DOCX that are set from them."""
