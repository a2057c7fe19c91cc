"""Questions and wishes: the examples that the model of topics learns from, and a blind set to score it on."""
