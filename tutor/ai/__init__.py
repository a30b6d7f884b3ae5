"""Search and simulation: the goal solver, playouts over likely deals, and the computer players. No sentences."""
