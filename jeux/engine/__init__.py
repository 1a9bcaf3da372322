"""What every game is made of: rules, options, scenes, questions and French text."""
