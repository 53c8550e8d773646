"""Class sets: who gets which tasks, and the record that keeps them markable."""
