"""Least squares, its diagnostics, R's model formulas and simulated data."""
