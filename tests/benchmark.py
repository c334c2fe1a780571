"""`make bench`: the command's time and memory, and how they grow with the work."""

import os
import platform
import random
import statistics
import subprocess
import sys
import tempfile
import time
import tracemalloc
from contextlib import redirect_stderr, redirect_stdout
from io import StringIO
from pathlib import Path
from timeit import timeit

from kayip import CROSS_ENTROPY, Examples, cli, make_network, train

ROUNDS = 9


def process(command):
    """Wall seconds, and the megabytes of the largest process."""
    start = time.perf_counter()
    child = subprocess.Popen([sys.executable, *command], stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(child.pid, 0)
    if status:
        sys.exit(f"benchmark: {' '.join(command)} failed")
    unit = 1 if sys.platform == "darwin" else 1024
    return time.perf_counter() - start, usage.ru_maxrss * unit / 1e6


def commands(listing, handout):
    process(["-m", "kayip", "code", "-o", handout])
    lines = {"listing": [listing]} if listing else {}
    lines["kayip --jobs 1"] = ["-m", "kayip", "--jobs", "1"]
    lines["kayip"] = ["-m", "kayip"]
    lines["model.py"] = [handout]
    rounds = [{name: process(lines[name]) for name in lines} for _ in range(ROUNDS)]
    print(f"Whole process, median of {ROUNDS} rounds in turn")
    for name in lines:
        seconds, megabytes = zip(*(r[name] for r in rounds))
        line = f"  {name:15} {statistics.median(seconds):5.2f} s {max(megabytes):5.1f} MB"
        if listing and name != "listing":
            ratios = sorted(r[name][0] / r["listing"][0] for r in rounds)
            line += f"  {statistics.median(ratios):.2f} of the listing's time"
            line += f" ({ratios[0]:.2f} to {ratios[-1]:.2f})"
        print(line)


def task(rows=300, epochs=50, width=8):
    rng = random.Random(1)
    table = [[rng.gauss(0, 1) for _ in range(12)] for _ in range(rows)]
    examples = Examples(table, [float(row[0] + row[1] > 1) for row in table])
    start = make_network([12, width, 1], 1)
    return lambda: train(start, examples, CROSS_ENTROPY, 0.3, epochs)


def peak_kilobytes(work):
    tracemalloc.start()
    work()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak / 1e3


def growth():
    tasks = {
        "300 rows, 50 epochs, 8 units": task(),
        "ten times the rows": task(rows=3000),
        "ten times the epochs": task(epochs=500),
        "ten times the width": task(width=80),
    }
    rounds = [[timeit(work, number=1) for work in tasks.values()] for _ in range(ROUNDS)]
    best = list(map(min, zip(*rounds)))
    print(f"Trainer, best of {ROUNDS} rounds in turn")
    for (name, work), seconds in zip(tasks.items(), best):
        line = f"  {name:28} {seconds:5.2f} s {peak_kilobytes(work):6.0f} kB"
        print(f"{line} {seconds / best[0]:5.1f} times as long")


def run(*arguments):
    """The command in this process, so that Python's start hides no growth."""
    with redirect_stdout(StringIO()), redirect_stderr(StringIO()) as errors:
        status = cli.main([*arguments, "--jobs", "1"])
    if status:
        sys.exit(f"benchmark: {errors.getvalue()}")


def book(folder, chapters):
    """Each chapter has a table, a value, and five pictures in a folder of its own."""
    value = "\\kayip{oran cikti=0.99}{}\n"
    for n in range(chapters):
        pictures = Path(folder, f"bolum{n}", "sekil")
        pictures.mkdir(parents=True)
        text = f"\\graphicspath{{{{bolum{n}/sekil/}}}}\n% kayip gradients\n% /kayip\n"
        for name in "abcde":
            (pictures / f"{name}.png").touch()
            text += f"\\includegraphics{{{name}}}\n"
        pictures.with_name("bolum.tex").write_text(text + value)
    inputs = "".join(f"\\input{{bolum{n}/bolum}}\n" for n in range(chapters))
    Path(folder, "kitap.tex").write_text(inputs + value)
    run("update", folder)
    return lambda: run("check", "--strict", folder)


def included_files(folder):
    books = {n: book(os.path.join(folder, str(n)), n) for n in (50, 500)}
    rounds = [[timeit(work, number=1) for work in books.values()] for _ in range(ROUNDS)]
    best = list(map(min, zip(*rounds)))
    print(f"check of a book, best of {ROUNDS} rounds in turn")
    for chapters, seconds in zip(books, best):
        line = f"  {chapters:3} included chapters {seconds:5.2f} s"
        print(f"{line} {seconds / best[0]:5.1f} times as long")


if __name__ == "__main__":
    python = f"{platform.python_implementation()} {platform.python_version()}"
    print(f"{python}, {platform.machine()}, {os.cpu_count()} cores")
    with tempfile.TemporaryDirectory() as folder:
        commands(sys.argv[1] if sys.argv[1:] else None, os.path.join(folder, "model.py"))
        growth()
        included_files(folder)
