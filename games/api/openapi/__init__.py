"""The OpenAPI document, made from the operations' own signatures."""
