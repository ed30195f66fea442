"""Coin Toss: the smallest game there can be, with no ships. It is plugged in only by tests."""
