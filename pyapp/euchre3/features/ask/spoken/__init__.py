"""Reads a position from a real table, typed as people say it.

`cards` and `clauses` are the grammar, and know no rules. `meaning` finds the moves that a clause
stands for in a `Position`, and `reading` puts them together. `retelling` goes the other way.
"""
