format: 1
title: Machine learning from scratch
solutions: after_pass
assignments:
  arrays:
    title: Arrays that behave
    exercises: [softmax]
  linear_algebra:
    title: Linear algebra for data
    exercises: [least_squares, pca_explained_variance_ratio, pca, svd]
  classical:
    title: Classical models, and judging them
    exercises: [kmeans]
