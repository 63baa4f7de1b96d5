format: 1
title: "Unit vector"
difficulty: easy
topic: "Linear algebra"
minutes: "5"
statement: |
  Divide `v` by its Euclidean length. Raise `ValueError` if that is zero.
points: 40
bonus:
  points: 4
  without: [numpy]
forbid:
- "math.hypot"
unchanged_inputs: true
limits: {seconds: 1, memory_mb: 256}
draw: bars
compare: {atol: 1.0e-07, rtol: 1.0e-07}
stub: |
  import numpy as np


  def unit(v: list[float]) -> list[float]:
      """Return v scaled to length 1."""
      pass
withheld: 1
cases:
- name: "Three, four, five"
  input:
    v: [3, 4]
  expected: [0.6, 0.8]
  explanation: "The length is 5."
- name: "One axis"
  input:
    v: [0, -2]
  weight: 2
  expected: [0.0, -1.0]
- name: "Zero vector"
  input:
    v: [0, 0]
  raises: ValueError
  hint: "You fail only on the zero vector."
- name: "generated #1"
  generated: true
  weight: 1.25
  input:
    v: [7]
  expected: [1.0]
- name: "generated #2"
  generated: true
  weight: 1.25
  input:
    v: [7, 1]
  expected: [0.9899494936611665, 0.1414213562373095]
- name: "generated #3"
  generated: true
  weight: 1.25
  input:
    v: [5, 9, 8]
  expected: [0.3834824944236852, 0.6902684899626333, 0.6135719910778963]
- name: "generated #4"
  generated: true
  weight: 1.25
  input:
    v: [7, 5, 8, 6]
  expected: [0.5306686305052324, 0.3790490217894517, 0.6064784348631227, 0.454858826147342]
