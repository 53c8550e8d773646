"""How stacking is worded, drawn, played and taught."""
