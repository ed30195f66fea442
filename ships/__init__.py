"""The place of ships in the layers: above sheets, below the table. It holds no code."""
