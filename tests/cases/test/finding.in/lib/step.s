step = 2*HALF
