"""Lead or Gold ships."""
