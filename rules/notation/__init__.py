"""Orders as text: tolerant in (`reading`, `scripts`), canonical out (`writing`)."""
