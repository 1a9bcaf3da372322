VARIANTS = [{"players": 1, "throws": 5}, {"mode": "blind", "throws": 5}, {"players": 6, "throws": 5, "red_hollows": 29}, {"painted": ("a1",), "throws": 30, "players": 1}]
