"""What any game offers, chance, JSON at the borders, and the stored formats."""
