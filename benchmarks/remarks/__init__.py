"""Sentences that stand beside orders or a yes. All are model-written and model-labelled."""
