"""Art, themes, lettering and layouts. Games come in; scenes and motions go out."""
