VARIANTS = [{"matches": 4, "max_rounds": 10}]
