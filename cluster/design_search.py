#!/usr/bin/env python3
"""Runs `sakusen design-search` on a Dask cluster. See docs/many-machines.md.

Each job holds all that it needs, so a worker needs no files, only `sakusen` itself: on its PATH,
or named by its SAKUSEN_BIN. The result is the same bytes as on one machine.
"""

import argparse
import os
import subprocess
import sys

from distributed import Client, KilledWorker, as_completed

# For a job that fails. Dask also moves the jobs of a worker that dies, without counting them here.
RETRIES = 3


def sakusen(arguments: list[str], lines: str, *, stderr: int | None = None) -> bytes:
    """The standard output of this machine's `sakusen`, given `lines` as its input."""
    command = [os.environ.get("SAKUSEN_BIN", "sakusen"), *arguments]
    done = subprocess.run(command, input=lines.encode(), stdout=subprocess.PIPE, stderr=stderr, check=True)
    return done.stdout


def run_job(job: str) -> str:
    """Runs on a worker."""
    try:
        return sakusen(["run-job"], f"{job}\n", stderr=subprocess.PIPE).decode()
    except subprocess.CalledProcessError as error:
        raise RuntimeError(f"{error} {error.stderr.decode(errors='replace')}") from None


def search(scheduler: str, arguments: list[str]) -> bytes:
    """Hands in each result as it comes, so that a search that is cut short loses none."""
    command = ["design-search", *arguments]
    # Bytes are split only at real line ends, where text would also be split at U+2028 in a name.
    jobs = [line.decode() for line in sakusen([*command, "--list-jobs"], "").splitlines()]
    # Listing has already begun afresh, and each merge must keep those before it.
    merge = [*(word for word in command if word != "--restart"), "--merge", "-"]
    if not jobs:
        return sakusen(merge, "")
    printed = b""
    with Client(scheduler) as client:
        print(f"{len(jobs)} jobs for {len(client.nthreads())} workers", file=sys.stderr)
        futures = client.map(run_job, jobs, retries=RETRIES)
        for batch in as_completed(futures).batches():
            if results := [future.result() for future in batch if future.status != "error"]:
                printed = sakusen(merge, "".join(results))
        # Raises the error of a job that failed, now that all the others are saved.
        client.gather(futures)
    return printed


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("scheduler", help="the address that `dask scheduler` printed")
    parser.add_argument("arguments", nargs=argparse.REMAINDER, help="those of `sakusen design-search`")
    args = parser.parse_args()
    try:
        sys.stdout.buffer.write(search(args.scheduler, args.arguments))
    except subprocess.CalledProcessError as error:
        # `sakusen` has said what is wrong.
        sys.exit(error.returncode)
    except FileNotFoundError as error:
        sys.exit(f"{error}\nOn every machine, put sakusen on the PATH, or name it in SAKUSEN_BIN.")
    except (OSError, ValueError, RuntimeError, KilledWorker, KeyboardInterrupt) as error:
        sys.exit(
            f"{str(error) or 'Interrupted.'}\nFinished jobs are saved. The same command goes on from them."
        )


if __name__ == "__main__":
    main()
