"""Boards, rules, solvers and games, as values. No sentences, drawing or files."""
