"""Reads the .npy files that `!array` names."""

import os

from grader.fault import located
from grader.model.exercise import Exercise
from grader.model.values import MAX_ARRAY_BYTES, PACKED_DTYPES, Array, ArrayFile, Table, Value


def with_files_read(value: Value, exercise: Exercise) -> Value:
    kind = type(value)
    if kind is ArrayFile:
        return _read(value, exercise)
    if kind is Table:
        return Table(**with_files_read(vars(value), exercise))
    if kind is dict:
        return {key: with_files_read(item, exercise) for key, item in value.items()}
    if kind in (list, tuple):
        return kind([x if type(x) is float else with_files_read(x, exercise) for x in value])
    return value


def _read(file: ArrayFile, exercise: Exercise) -> Array:
    import numpy as np

    path = os.path.join(exercise.root, file.path)
    try:
        array = np.load(path, mmap_mode="r", allow_pickle=False)
        dtype = array.dtype.name
    except (ValueError, EOFError, AttributeError) as error:
        message = f"{path} is not a .npy file of numbers or text ({error}). Save it with np.save."
        raise located(exercise.path, file.line, message) from None
    if array.nbytes > MAX_ARRAY_BYTES:
        message = f"{path} is over {MAX_ARRAY_BYTES >> 20} MB. Use a part of it."
        raise located(exercise.path, file.line, message)
    if dtype in PACKED_DTYPES:
        data = np.ascontiguousarray(array, dtype).reshape(-1).view(np.uint8).data
        return Array(dtype, array.shape, data, file.library, file.requires_grad)
    if file.library == "torch" or array.dtype.kind not in "US":
        raise located(
            exercise.path, file.line, f"{path} has the dtype {dtype}, which cannot be used."
        )
    return Array(str(array.dtype), array.shape, array.ravel().tolist())
