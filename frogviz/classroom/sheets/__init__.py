"""What is on worksheets, keys, mats and class sets, as blocks."""
