"""The pages of « Créer »: a module and a script for each, on the bench that they share."""
