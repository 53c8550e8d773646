"""A lesson's slides, as PPTX and PDF."""
