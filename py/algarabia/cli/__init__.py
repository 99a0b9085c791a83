"""The `algarabia` command."""
