"""The app's weight, frames and memory."""

from .run import Run


def app(run: Run) -> None:
    run.browser_bench("frames")
    run.browser_bench("memory")
    run.call("npx", "playwright", "test", "e2e/first-screen.spec.ts", within="www")
