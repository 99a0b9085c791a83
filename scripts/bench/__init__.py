"""Benchmarks. Each gives ratios measured in one run."""
