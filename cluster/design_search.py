#!/usr/bin/env python3
"""Runs `sakusen design-search` on a Dask cluster. See docs/guide/many-machines.md.

Each job holds all that it needs, so a worker needs no files, only `sakusen` itself: on its PATH,
or named by its SAKUSEN_BIN. The result is the same bytes as on one machine.
"""

import argparse
import asyncio
import logging
import os
import subprocess
import sys
from collections.abc import Callable

from distributed import Client, KilledWorker
from pool import Refusal, checked_address, client_security

# For a job that fails. Dask also moves the jobs of a worker that dies, without counting them here.
RETRIES = 3

NO_SAKUSEN = "On every machine, put sakusen on the PATH, or name it in SAKUSEN_BIN."
SAVED = "Finished jobs are saved. The same command goes on from them."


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
    except OSError as error:
        # As an OSError it would pass for a broken connection.
        raise RuntimeError(f"{error}\n{NO_SAKUSEN}") from None


async def connect(scheduler: str) -> Client:
    try:
        client: Client = await Client(scheduler, security=client_security(scheduler), asynchronous=True)
    except OSError as error:
        raise Refusal(
            f"The scheduler at {scheduler} cannot be reached: {error.__cause__ or error}\n"
            "Check that it is running, and that both machines have the same certificate."
        ) from None
    return client


async def run_jobs(scheduler: str, jobs: list[str], keep: Callable[[str], bytes]) -> bytes:
    """Has each result kept as it comes, so that a search that is cut short loses none."""
    printed, errors = b"", []
    async with await connect(scheduler) as client:
        print(f"{len(jobs)} jobs for {len(await client.nthreads())} workers", file=sys.stderr)
        pending = {asyncio.ensure_future(future) for future in client.map(run_job, jobs, retries=RETRIES)}
        while pending:
            done, pending = await asyncio.wait(pending, return_when=asyncio.FIRST_COMPLETED)
            errors += [task.exception() for task in done if task.exception()]
            if results := [task.result() for task in done if not task.exception()]:
                printed = await asyncio.to_thread(keep, "".join(results))
    for error in errors:
        if isinstance(error, RuntimeError | KilledWorker):
            raise error
    if errors:
        raise Refusal(f"The scheduler at {scheduler} has stopped, or its connection was lost.\n{SAVED}")
    return printed


def search(scheduler: str, arguments: list[str]) -> bytes:
    command = ["design-search", *arguments]
    # Listing begins afresh just once, and each merge must keep those before it.
    going_on = [word for word in command if word != "--restart"]
    merge = [*going_on, "--merge", "-"]
    printed = b""
    # Nothing is printed until the last step's last result is merged.
    while not printed:
        # Bytes are split only at real line ends, where text would also be split at U+2028 in a name.
        jobs = [line.decode() for line in sakusen([*command, "--list-jobs"], "").splitlines()]
        command = going_on
        if not jobs:
            return sakusen(merge, "")
        printed = asyncio.run(run_jobs(scheduler, jobs, lambda results: sakusen(merge, results)))
    return printed


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("scheduler", help="its address, such as tls://192.168.0.10:8786")
    parser.add_argument("arguments", nargs=argparse.REMAINDER, help="those of `sakusen design-search`")
    args = parser.parse_args()
    # Dask logs each broken connection with a traceback, before the error that is told below.
    logging.disable(logging.CRITICAL)
    try:
        sys.stdout.buffer.write(search(checked_address(args.scheduler), args.arguments))
    except subprocess.CalledProcessError as error:
        # `sakusen` has said what is wrong.
        sys.exit(error.returncode)
    except Refusal as error:
        sys.exit(str(error))
    except FileNotFoundError as error:
        sys.exit(f"{error}\n{NO_SAKUSEN}")
    except (OSError, ValueError, RuntimeError, KilledWorker, KeyboardInterrupt) as error:
        sys.exit(f"{str(error) or 'Interrupted.'}\n{SAVED}")


if __name__ == "__main__":
    main()
