"""The tables and charts whose every figure the engine computes."""
