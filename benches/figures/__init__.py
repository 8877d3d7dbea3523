"""The figures that measure.py works out from the command line's results."""
