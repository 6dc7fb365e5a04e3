"""What the browser benchmarks share: the two sites, a slow network and a slow processor."""
