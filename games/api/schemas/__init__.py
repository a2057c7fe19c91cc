"""What the API answers with, each beside the function that makes it from stored rows."""
