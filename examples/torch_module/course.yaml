format: 1
title: Inside torch
assignments:
  lab1: {title: A layer and an optimiser, exercises: [rms_norm, momentum]}
