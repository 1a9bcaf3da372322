"""`jeux` and `jeux --prefixe`: Voilà's own server, with our template, addresses and guards."""
