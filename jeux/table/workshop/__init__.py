"""The pages of « Créer »: a presenter for each."""
