"""The REST door. `operations` holds the endpoints, `framework` what they share, and `contract` describes them."""
