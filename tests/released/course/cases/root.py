def powers_back(arguments, expected, actual):
    power = actual ** arguments.get("degree", 2)
    return abs(power - arguments["x"]) < 1e-9 or "its power is not x"
