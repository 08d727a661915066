"""Ctrl+C ends a command quietly, however early it comes."""

import subprocess
import sys

import pytest

# Sends a real SIGINT when a module is first asked for, and if `wrapped` turns it
# into another error, as a half-imported library may.
SCRIPT = """
import runpy, signal, sys

class Interrupt:
    def find_spec(self, name, *_):
        try:
            if name == {module!r}:
                signal.raise_signal(signal.SIGINT)
        except KeyboardInterrupt if {wrapped} else ():
            raise ImportError("initialisation failed")

signal.signal(signal.SIGINT, signal.default_int_handler)
sys.meta_path.insert(0, Interrupt())
sys.argv[1:] = ["xor"]
runpy.run_module("nntour", run_name="__main__")
"""


@pytest.mark.parametrize("wrapped", [False, True])
@pytest.mark.parametrize("module", ["click", "nntour.cli.commands.fit", "numpy"])
def test_ctrl_c_during_an_import(module, wrapped):
    code = SCRIPT.format(module=module, wrapped=wrapped)
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
    assert (done.returncode, done.stdout, done.stderr.strip()) == (130, "", "")
