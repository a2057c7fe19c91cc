"""The parts that `quantum serve` runs together, and the other roles run one by one."""
