"""The least that a typer program can be."""

import typer

typer.run(lambda: None)
