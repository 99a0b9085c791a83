"""`algarabia jackaroo`."""
