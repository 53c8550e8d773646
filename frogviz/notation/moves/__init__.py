"""Moves as people write them. `reading.read` takes a text through these modules, in order:

lexicon       the text as `tokens`, which are the same in every language
remarks       without titles, counts and comments
list_numbers  without the 1, 2, 3 of a list
notations     one reader for each notation, giving clues such as "green" or "from 4"
following     the move that each clue means, in the position that has been reached
choosing      the reading that was meant, if several notations fit

`listed` gives clues for a program's own list of pairs or positions, and joins at `following`.
"""
