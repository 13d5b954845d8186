"""Run every benchmark behind docs/performance.md, each in a process of its own."""

import subprocess
import sys

for name in ("daily", "scaling", "engine", "problems", "quiz", "text"):
    print(f"\n## {name}\n", flush=True)
    subprocess.run([sys.executable, "-m", f"tests.benchmarks.{name}"], check=True)
