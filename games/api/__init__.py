"""The REST door. `operations` holds the endpoints, and `framework` what they all share."""
