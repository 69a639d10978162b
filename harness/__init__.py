"""Real servers, simulated players and faults, for both the tests and the benchmarks."""
