"""Rules, solvers and notation. Nothing here draws, reads or writes."""
