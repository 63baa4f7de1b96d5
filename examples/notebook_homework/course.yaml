format: 1
title: Ridge regression
assignments:
  hw1: {title: Predicting bike rentals, exercises: [add_bias, fit, validation_error, best_penalty]}
