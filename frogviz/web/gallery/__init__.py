"""The gallery: every picture of every puzzle in a catalogue, and the site around them."""
