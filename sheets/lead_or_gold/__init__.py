"""Lead or Gold characters."""
