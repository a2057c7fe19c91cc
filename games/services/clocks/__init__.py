"""What stops a clock, and what happens when one runs out. `gameplay.time_banks` has the arithmetic."""
