"""The party's purse, its ledger and its debts, in any game that has money."""
