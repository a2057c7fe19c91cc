"""What every operation shares: routing, sign-in, rates, errors, pages, idempotency and the schema."""
