"""The Dask driver, with a scheduler and two workers on loopback. SAKUSEN_BIN names the CLI."""

import logging
import os
import shlex
import signal
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

from distributed import LocalCluster

HERE = Path(__file__).resolve().parent
SAKUSEN = os.path.abspath(os.environ.get("SAKUSEN_BIN", HERE.parent / "target" / "debug" / "sakusen"))
LOOPBACK = "127.0.0.1"
DESIGNS = 6
SEARCH = ["presets/01", "presets/02", "-o", "found", "--designs", "1,2,9,30,41,62", "--json"]
SEARCH += ["--matches", "62000", "--seeds", "10000..10040", "--seed", "7"]
PATIENCE_S = 300


def files_in(folder: Path) -> dict[Path, bytes]:
    return {path.relative_to(folder): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


class TwoWorkers(unittest.TestCase):
    def setUp(self) -> None:
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.script = self.folder / "sakusen"
        self.cluster = self.enterContext(
            LocalCluster(
                n_workers=0,
                host=LOOPBACK,
                scheduler_port=0,
                dashboard_address=f"{LOOPBACK}:0",
                scheduler_kwargs={"dashboard": False},
                silence_logs=logging.CRITICAL,
            )
        )
        self.workers = [self.start_worker() for _ in range(2)]
        self.cluster.wait_for_workers(2, timeout=PATIENCE_S)

    def start_worker(self) -> subprocess.Popen[bytes]:
        """Without a nanny, so that one that is killed stays dead."""
        command = [sys.executable, "-m", "dask", "worker", self.cluster.scheduler_address, "--no-nanny"]
        command += ["--nthreads", "1", "--host", LOOPBACK, "--no-dashboard"]
        command += ["--dashboard-address", f"{LOOPBACK}:0", "--local-directory", str(self.folder)]
        environment = {**os.environ, "SAKUSEN_BIN": str(self.script)}
        worker = subprocess.Popen(command, cwd=self.folder, env=environment, stderr=subprocess.DEVNULL)
        self.addCleanup(worker.wait)
        self.addCleanup(worker.kill)
        return worker

    def after_two_jobs(self, shell: str) -> None:
        """Has the workers run `shell` before every job but their first two."""
        real = f'exec {shlex.quote(SAKUSEN)} "$@"'
        self.script.write_text(f"#!/bin/sh\nmkdir first || mkdir second || {{ {shell}; }}\n{real}\n")
        self.script.chmod(0o755)

    def run_in(self, name: str, command: list[str]) -> subprocess.CompletedProcess[bytes]:
        (self.folder / name).mkdir(exist_ok=True)
        return subprocess.run(
            [*command, *SEARCH],
            cwd=self.folder / name,
            env={**os.environ, "SAKUSEN_BIN": SAKUSEN},
            capture_output=True,
            timeout=PATIENCE_S,
            check=False,
        )

    def drive(self, *more: str) -> subprocess.CompletedProcess[bytes]:
        driver = [sys.executable, str(HERE / "design_search.py"), self.cluster.scheduler_address]
        return self.run_in("pooled", [*driver, *more])

    def assert_same_as_alone(self, pooled: subprocess.CompletedProcess[bytes]) -> None:
        self.assertEqual(pooled.returncode, 0, pooled.stderr.decode())
        self.assertEqual(pooled.stdout, self.run_in("alone", [SAKUSEN, "design-search"]).stdout)
        files = files_in(self.folder / "alone")
        self.assertGreater(len(files), DESIGNS)
        self.assertEqual(files_in(self.folder / "pooled"), files)

    def test_a_worker_killed_part_way_changes_no_byte(self) -> None:
        self.after_two_jobs("mkdir killed && kill -KILL $PPID && exit 1")
        self.assert_same_as_alone(self.drive("--restart"))
        self.assertCountEqual([worker.poll() for worker in self.workers], [None, -signal.SIGKILL])

    def test_a_search_whose_jobs_keep_failing_says_why_and_goes_on_later(self) -> None:
        self.after_two_jobs("echo broken >&2; exit 1")
        failed = self.drive()
        self.assertEqual((failed.returncode, failed.stdout), (1, b""))
        self.assertIn(b"broken", failed.stderr)
        self.assertNotIn(b"Traceback", failed.stderr)

        self.after_two_jobs("true")
        resumed = self.drive()
        self.assertIn(f"{DESIGNS - 2} jobs for 2 workers", resumed.stderr.decode())
        self.assert_same_as_alone(resumed)


if __name__ == "__main__":
    unittest.main()
