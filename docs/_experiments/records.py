"""Run an experiment, and keep what it found with all that is needed to repeat it."""

import ast
import datetime
import importlib
import importlib.metadata
import json
import os
import pkgutil
import platform
import sys
from pathlib import Path
from typing import Any, Literal

from threadpoolctl import threadpool_info

from _experiments import data, runs
from _experiments.fingerprints import fingerprint
from _experiments.source import read_module
from nntour.storage.atomic import replacing

LIBRARIES = {
    "numpy": "numpy",
    "sklearn": "scikit-learn",
    "tensorflow": "tensorflow",
    "keras": "keras",
    "torch": "torch",
}


def experiment_names() -> list[str]:
    """Every experiment, which is also the name of its record."""
    return sorted(module.name for module in pkgutil.iter_modules(runs.__path__))


def status(name: str, folder: Path) -> Literal["fresh", "stale", "missing"]:
    """Whether a record came from the code as it is now."""
    path = folder / f"{name}.json"
    if not path.exists():
        return "missing"
    try:
        recorded = json.loads(path.read_text(encoding="utf-8"))["fingerprint"]
    except ValueError, KeyError, TypeError:  # a merge conflict, say: run it again
        return "stale"
    return "fresh" if recorded == _fingerprint(name) else "stale"


def only_timings(name: str) -> bool:
    """Whether a record is there for its times alone. One with any score is not."""
    flag = read_module(f"{runs.__name__}.{name}").definitions.get("ONLY_TIMINGS")
    return isinstance(flag, ast.Assign) and ast.literal_eval(flag.value)


def refresh(name: str, folder: Path) -> None:
    """Run an experiment and replace its record, whole or not at all."""
    code = _fingerprint(name)  # taken first: the source may be edited during the run
    data.used.clear()
    found = importlib.import_module(f"{runs.__name__}.{name}").run()
    record = {
        "fingerprint": code,
        "date": datetime.date.today().isoformat(),
        "data_sha256": data.used,
        "versions": _versions(),
        "hardware": _hardware(),
        "settings": found.pop("settings"),
        "seeds": found.pop("seeds"),
        **found,
    }
    # One key a line: diffs stay readable and long lists stay short.
    rows = [f" {json.dumps(key)}: {_compact(value)}" for key, value in record.items()]
    with replacing(folder / f"{name}.json") as file:
        file.write(("{\n" + ",\n".join(rows) + "\n}\n").encode())


def _fingerprint(name: str) -> str:
    return fingerprint(f"{runs.__name__}.{name}.run")


def _compact(value: Any) -> str:
    text = json.dumps(value, default=lambda array: array.tolist(), allow_nan=False)
    return json.dumps(json.loads(text, parse_float=lambda x: float(f"{float(x):.6g}")))


def _versions() -> dict[str, str]:
    used = [name for module, name in LIBRARIES.items() if module in sys.modules]
    return {"python": platform.python_version()} | {
        name: importlib.metadata.version(name) for name in used
    }


def _hardware() -> dict[str, Any]:
    import cpuinfo

    blas = [pool for pool in threadpool_info() if pool["user_api"] == "blas"]
    return {
        "system": f"{platform.system()} {platform.machine()}",
        "processor": cpuinfo.get_cpu_info().get("brand_raw"),
        "cores": os.cpu_count(),
        "blas": sorted({f"{p['internal_api']} {p.get('architecture')}" for p in blas}),
    }
