"""Each kind of fence is parsed and checked into a value that knows no markup. Its template lies beside it."""
