"""Changes to Lead or Gold's ships."""
