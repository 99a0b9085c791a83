"""A folder for each game. `registry` lists them."""
