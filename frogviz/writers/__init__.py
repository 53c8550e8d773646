"""Scenes and motions come in; bytes go out. Nothing here knows about frogs."""
