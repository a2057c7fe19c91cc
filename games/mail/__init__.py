"""Playing by email."""
