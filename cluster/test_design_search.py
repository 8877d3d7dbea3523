"""The Dask driver, with a scheduler and two workers over TLS on loopback. SAKUSEN_BIN names the CLI."""

import contextlib
import os
import shlex
import shutil
import signal
import socket
import ssl
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

from distributed import Client, Security
from pool import Refusal, checked_address

HERE = Path(__file__).resolve().parent
SAKUSEN = os.path.abspath(os.environ.get("SAKUSEN_BIN", HERE.parent / "target" / "debug" / "sakusen"))
LOOPBACK = "127.0.0.1"
DESIGNS = 3
# Each design is searched by two twins.
FIRST_JOBS = 2 * DESIGNS
SEARCH = ["presets/01", "presets/02", "-o", "found", "--designs", "1,30,62", "--json"]
SEARCH += ["--matches", "6200", "--seeds", "10000..10004", "--seed", "7", "--removed-sakura", "held"]
CHECKPOINT = "pooled/found/.checkpoint"
PATIENCE_S = 300


def files_in(folder: Path) -> dict[Path, bytes]:
    return {path.relative_to(folder): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


class Addresses(unittest.TestCase):
    def test_only_loopback_goes_without_tls(self) -> None:
        for address in ["tcp://127.0.0.1:1", "tcp://localhost:1", "tcp://[::1]:1", "tls://192.0.2.1:1"]:
            self.assertEqual(checked_address(address), address)
        self.assertEqual(checked_address("192.0.2.1:1"), "tls://192.0.2.1:1")
        for host in ["192.0.2.1", "0.0.0.0", "[::]", "127.0.0.1.example", "x@127.0.0.1", "127.0.0.1:1/x", ""]:
            self.assertRaises(Refusal, checked_address, f"tcp://{host}:1")
        self.assertRaises(Refusal, checked_address, "ws://192.0.2.1:1")


class TwoWorkers(unittest.TestCase):
    def setUp(self) -> None:
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.script, self.certificate = self.folder / "sakusen", self.folder / "pool.pem"
        self.environment = {**os.environ, "SAKUSEN_CERTIFICATE": str(self.certificate)}
        self.assertEqual(self.pool("certificate").wait(), 0)
        with socket.create_server((LOOPBACK, 0)) as free:
            self.port = free.getsockname()[1]
        self.address = f"tls://{LOOPBACK}:{self.port}"
        quiet = ["--no-dashboard", "--dashboard-address", f"{LOOPBACK}:0"]
        self.scheduler = self.pool("scheduler", self.address, *quiet)
        worker = ["worker", self.address, "--nthreads", "1", "--host", LOOPBACK, *quiet]
        self.workers = [self.pool(*worker, "--local-directory", str(self.folder)) for _ in range(2)]
        path = str(self.certificate)
        security = Security(tls_ca_file=path, tls_client_cert=path)
        with Client(self.address, security=security, timeout=PATIENCE_S) as client:
            client.wait_for_workers(2, timeout=PATIENCE_S)

    def pool(self, *arguments: str) -> subprocess.Popen[bytes]:
        process = subprocess.Popen(
            [sys.executable, str(HERE / "pool.py"), *arguments],
            cwd=self.folder,
            env={**self.environment, "SAKUSEN_BIN": str(self.script)},
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
        )
        self.addCleanup(process.wait)
        self.addCleanup(process.kill)
        return process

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
            env={**self.environment, "SAKUSEN_BIN": SAKUSEN},
            capture_output=True,
            timeout=PATIENCE_S,
            check=False,
        )

    def drive(self, *more: str) -> subprocess.CompletedProcess[bytes]:
        driver = [sys.executable, str(HERE / "design_search.py"), self.address]
        return self.run_in("pooled", [*driver, *more])

    def assert_same_as_alone(self, pooled: subprocess.CompletedProcess[bytes]) -> None:
        self.assertEqual(pooled.returncode, 0, pooled.stderr.decode())
        self.assertEqual(pooled.stdout, self.run_in("alone", [SAKUSEN, "design-search"]).stdout)
        files = files_in(self.folder / "alone")
        self.assertGreater(len(files), DESIGNS)
        self.assertEqual(files_in(self.folder / "pooled"), files)

    def test_a_worker_killed_part_way_changes_no_byte_and_no_stranger_gets_in(self) -> None:
        self.after_two_jobs("mkdir killed && kill -KILL $PPID && exit 1")
        self.assert_same_as_alone(self.drive("--restart"))
        self.assertCountEqual([worker.poll() for worker in self.workers], [None, -signal.SIGKILL])
        self.assert_strangers_are_kept_out()

    def assert_strangers_are_kept_out(self) -> None:
        self.assertEqual(self.certificate.stat().st_mode & 0o077, 0)
        stranger = ssl.create_default_context(cafile=self.certificate)
        stranger.check_hostname = False
        wire = stranger.wrap_socket(socket.create_connection((LOOPBACK, self.port), PATIENCE_S))
        # A scheduler greets whoever it lets in.
        with wire, contextlib.suppress(ssl.SSLError, ConnectionError):
            self.assertEqual(wire.recv(1), b"")

    def assert_fails(self, reason: str) -> None:
        failed = self.drive()
        self.assertEqual((failed.returncode, failed.stdout), (1, b""))
        self.assertIn(reason, failed.stderr.decode())
        self.assertNotIn("Traceback", failed.stderr.decode())

    def jobs_left(self) -> int:
        return len(self.run_in("pooled", [SAKUSEN, "design-search", "--list-jobs"]).stdout.splitlines())

    def test_whatever_cuts_a_search_short_is_told_and_it_goes_on_later(self) -> None:
        self.after_two_jobs("echo broken >&2; exit 1")
        self.assert_fails("broken")
        self.assertEqual(self.jobs_left(), FIRST_JOBS - 2)

        # One more job is run, and the scheduler is killed once the checkpoint has changed.
        shutil.copy(self.folder / CHECKPOINT, self.folder / "before")
        waiting = f"while cmp -s {CHECKPOINT} before; do sleep 0.1; done"
        self.after_two_jobs(f"mkdir third || {{ {waiting}; kill -KILL {self.scheduler.pid}; exit 1; }}")
        self.assert_fails("has stopped")
        self.assertEqual(self.jobs_left(), FIRST_JOBS - 3)

        self.environment["DASK_DISTRIBUTED__COMM__TIMEOUTS__CONNECT"] = "0.2s"
        self.assert_fails("cannot be reached")
        self.assert_same_as_alone(self.run_in("pooled", [SAKUSEN, "design-search"]))


if __name__ == "__main__":
    unittest.main()
