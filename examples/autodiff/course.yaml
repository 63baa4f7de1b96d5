format: 1
title: Backpropagation
assignments:
  by_hand: {title: Layers with caches, exercises: [dense_forward, dense_backward]}
  automatic: {title: An autodiff package, exercises: [multiply_forward, multiply_backward, backprop]}
