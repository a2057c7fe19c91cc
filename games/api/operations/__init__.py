"""The endpoints. Each module is one tag of the OpenAPI document."""
