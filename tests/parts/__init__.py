"""Real parts that any test may ask for as fixtures."""
