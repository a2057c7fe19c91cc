"""The three ways in. Each stores a message before it acknowledges it, and a worker plays it later."""
