[M2] (golly 3.3)
.*$