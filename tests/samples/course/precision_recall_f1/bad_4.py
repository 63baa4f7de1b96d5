import numpy as np


def precision_recall_f1(y_true, y_pred, k):
    truth = np.array(y_true)[:, None] == np.arange(k)
    guess = np.array(y_pred)[:, None] == np.arange(k)
    both = (truth & guess).sum(0)
    precision = np.nan_to_num(both / guess.sum(0))
    recall = np.nan_to_num(both / truth.sum(0))
    f1 = 2 * precision * recall / (precision + recall)
    return list(precision), list(recall), list(f1), f1.mean()
