"""Marking a class: from a table of answers to a report and slips.

`pupils` reads each row's `Answer`s, and `judging` turns each into a `Mark`. `feedback` says what
one mark means, which `report` and `slips` set out for the class. `marks` is the public interface.
"""
