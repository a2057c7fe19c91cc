"""How well replies are read, on sets that a model wrote from turn mails alone, and labelled itself."""
