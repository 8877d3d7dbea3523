#!/usr/bin/env python3
"""Pools machines as a Dask cluster that only holders of its certificate can join or use.

See docs/guide/many-machines.md.
"""

import argparse
import ipaddress
import logging
import os
import ssl
import sys
from pathlib import Path
from urllib.parse import urlsplit

from distributed import Security
from distributed.cli import dask_scheduler, dask_worker

# The private key and its self-signed certificate, which is also the only one that is trusted.
# One serves every role, since whoever has any role can run code on all the others.
CERTIFICATE = Path(os.environ.get("SAKUSEN_CERTIFICATE", Path(__file__).resolve().parent / "pool.pem"))
HOW_TO_GET_ONE = (
    "Make it on one machine with `python cluster/pool.py certificate`, and copy it to the others."
)


class Refusal(Exception):
    """What is wrong and what to do, for the user."""


def is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


def checked_address(typed: str) -> str:
    """The scheduler's address with its scheme. Nothing leaves this machine but over TLS."""
    scheme, _, place = typed.rpartition("://")
    try:
        parts = urlsplit(f"//{place}")
        host, port = parts.hostname, parts.port
    except ValueError:
        host = port = None
    if not host or not port or parts.netloc != place or "@" in place:
        raise Refusal(f"{typed} is no scheduler's address. Write it like tls://192.168.0.10:8786.")
    scheme = scheme or ("tcp" if is_loopback(host) else "tls")
    if scheme != "tls" and not (scheme == "tcp" and is_loopback(host)):
        raise Refusal(
            f"{typed} is refused: without TLS, anyone on the network can run code on the cluster.\n"
            f"Start the scheduler and the workers with cluster/pool.py, and use tls://{place}."
        )
    return f"{scheme}://{place}"


def certificate() -> str:
    """The path of the certificate, once it is known to be usable."""
    try:
        ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT).load_cert_chain(CERTIFICATE)
    except ssl.SSLError:
        raise Refusal(f"{CERTIFICATE} is damaged, or no certificate. {HOW_TO_GET_ONE}") from None
    except OSError as error:
        raise Refusal(f"{CERTIFICATE}: {error.strerror}. {HOW_TO_GET_ONE}") from None
    return str(CERTIFICATE)


def client_security(address: str) -> Security:
    """What a client shows at a checked `address`. Dask's own configuration may name another cluster's."""
    configured = Security()
    if not address.startswith("tls://") or configured.get_tls_config_for_role("client")["cert"]:
        return configured
    path = certificate()
    return Security(require_encryption=True, tls_ca_file=path, tls_client_cert=path, tls_client_key=path)


def make_certificate() -> None:
    made = Security.temporary()
    try:
        with open(CERTIFICATE, "x", opener=lambda path, flags: os.open(path, flags, 0o600)) as file:
            file.write(f"{made.tls_client_key}{made.tls_client_cert}")
    except FileExistsError:
        raise Refusal(f"{CERTIFICATE} exists. To replace it, delete it first.") from None
    except OSError as error:
        raise Refusal(f"{CERTIFICATE} cannot be written: {error.strerror}.") from None
    print(f"Wrote {CERTIFICATE}, good for a year. Copy it to every machine, and keep it secret.")


def dask_options(dashboard_port: int) -> list[str]:
    """TLS in both directions, and the dashboard, which asks for no certificate, on loopback."""
    path = certificate()
    tls = ["--protocol", "tls", "--tls-ca-file", path, "--tls-cert", path, "--tls-key", path]
    return [*tls, "--dashboard-address", f"127.0.0.1:{dashboard_port}"]


def without_traceback(record: logging.LogRecord) -> bool:
    """Dask logs a lost connection with its whole traceback, of which only the last line says anything."""
    if record.exc_info:
        record.msg, record.args = f"{record.getMessage()} ({record.exc_info[1]})", None
        record.exc_info = None
    return True


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    commands = parser.add_subparsers(dest="command", required=True)
    commands.add_parser("certificate", help=f"makes {CERTIFICATE}")
    for name, what, address in [
        ("scheduler", "hands out the jobs", "this machine's, such as 192.168.0.10"),
        ("worker", "runs a job on each core", "the scheduler's, such as tls://192.168.0.10:8786"),
    ]:
        command = commands.add_parser(name, help=what)
        command.add_argument("address", help=address)
        command.add_argument("options", nargs=argparse.REMAINDER, help=f"those of `dask {name}`")
    args = parser.parse_args()
    for handler in logging.getLogger("distributed").handlers:
        handler.addFilter(without_traceback)
    try:
        if args.command == "certificate":
            make_certificate()
        elif "://" in args.address and not args.address.startswith("tls://"):
            raise Refusal(f"{args.address} is refused: a pool speaks only tls://.")
        elif args.command == "scheduler":
            host = args.address.removeprefix("tls://")
            dask_scheduler.main(["--host", host, *dask_options(8787), *args.options])
        else:
            address = checked_address(f"tls://{args.address.removeprefix('tls://')}")
            # Each job is a process of its own, so a nanny would have nothing to guard.
            dask_worker.main([address, "--no-nanny", *dask_options(0), *args.options])
    except (Refusal, OSError, RuntimeError) as error:
        sys.exit(" ".join(str(part) for part in (error, error.__cause__) if part))


if __name__ == "__main__":
    main()
