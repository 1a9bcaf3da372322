"""What Le roi prisonnier and L'enclos share: step, then build a wall; whoever cannot step has lost."""
