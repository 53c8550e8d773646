"""Marking a class: from its list and its answers to a report and slips."""
