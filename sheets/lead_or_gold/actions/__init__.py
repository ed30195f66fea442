"""Changes to Lead or Gold's characters, foes and fights."""
