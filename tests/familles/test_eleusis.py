VARIANTS = [{}]
