"""The bike rental data."""

import numpy as np


def load_rentals() -> tuple[np.ndarray, np.ndarray]:
    """Return each day's standardized weather, and its number of rentals."""
    table = np.loadtxt("data/rentals.csv", delimiter=",", skiprows=1)
    weather, rentals = table[:, :-1], table[:, -1]
    return (weather - weather.mean(axis=0)) / weather.std(axis=0), rentals
