"""« Et si on jouait 1 000 fois ? »"""
