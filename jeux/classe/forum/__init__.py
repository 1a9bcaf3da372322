"""« Mise en commun »: boards on the wall, votes, and the solutions that the class has found."""
