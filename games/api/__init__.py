"""The REST adapter.

`operations` holds the endpoints, `framework` what they share, `schemas` their answers, and `openapi` describes them.
"""
