"""Timing several things fairly on a noisy machine."""

import gc
import statistics
import time


def race(*makers, rounds=7):
    """The median seconds of each. A maker sets up, untimed, and returns the work. They take turns in every round."""
    times = [[] for _ in makers]
    for _ in range(rounds):
        for make, record in zip(makers, times, strict=True):
            work = make()
            gc.collect()
            began = time.perf_counter()
            work()
            record.append(time.perf_counter() - began)
            del work
    return [statistics.median(each) for each in times]


def repeated(step, count, *, warm_up=0):
    """Work that calls `step` so many times."""
    for _ in range(warm_up):
        step()
    return lambda: [step() for _ in range(count)]
