"""How swap is worded, drawn, played and taught."""
