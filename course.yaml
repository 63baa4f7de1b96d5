format: 1
title: Machine learning from scratch
solutions: after_pass
assignments:
  arrays:
    title: Arrays that behave
    exercises: [standardize, one_hot, group_means, pairwise_distances, softmax, logsumexp]
  linear_algebra:
    title: Linear algebra for data
    exercises:
      - orthonormal_basis
      - least_squares
      - pca_explained_variance_ratio
      - pca
      - power_iteration
      - running_stats
      - svd
  classical:
    title: Classical models, and judging them
    exercises: [precision_recall_f1, stratified_folds, roc_auc, knn, best_split, kmeans, gmm_step]
  gradients:
    title: Gradients and optimisers
    exercises:
      - numeric_gradient
      - gradient_descent
      - logistic_loss
      - cross_entropy
      - linear_backward
      - clip_by_global_norm
      - unbroadcast
      - adamw
  networks:
    title: Neural networks
    exercises: [batch_norm, autodiff, dropout, mlp, conv2d, layer_norm, max_pool_backward]
  transformers:
    title: Transformers and decoding
    exercises: [attention, multi_head, rope, kv_cache, sample_top_p, beam_search, bpe]
