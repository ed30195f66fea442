"""What the referee shows to every screen, and maps with their pins."""
