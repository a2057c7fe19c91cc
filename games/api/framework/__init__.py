"""What every operation shares: routing, sign-in, rates, errors, pages and idempotency."""
