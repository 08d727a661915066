"""Downloading the full set, from mirrors of our own on loopback."""

import errno
import gzip
import hashlib
import http.server
import tempfile
import threading
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import pytest

from idx_files import NAMES, idx_bytes, stripes
from nntour.digits import download
from nntour.digits.mnist import load

ARRAYS = stripes()
PLAIN = {name: idx_bytes(array) for name, array in zip(NAMES, ARRAYS)}
PACKED = {f"{name}.gz": gzip.compress(data) for name, data in PLAIN.items()}


class Mirror(http.server.BaseHTTPRequestHandler):
    """The first part of a request's path says how to behave."""

    def do_GET(self):
        _, manner, name = self.path.split("/")
        self.server.asked.append((manner, name))
        data = b"<html>Log in first</html>" if manner == "portal" else PACKED[name]
        if manner.isdigit():
            self.send_error(int(manner))
        elif manner == "silent":
            self.server.over.wait(30)
        elif manner != "hangs-up":
            self.send_response(200)
            if manner != "cut-unannounced":
                self.send_header("Content-Length", str(len(data)))
            self.end_headers()
            self.wfile.write(data[:20])
            if manner == "paired":  # both downloads are now in the middle of a file
                self.server.pair.wait(30)
            if not manner.startswith("cut"):
                self.wfile.write(data[20:])

    def log_message(self, *_):
        pass


@pytest.fixture
def mirrors(monkeypatch, tmp_path):
    """Call with each mirror's manner; gives the cache folder and the requests made."""
    sums = tmp_path / "checksums.txt"
    files = (PACKED | PLAIN).items()
    sums.write_text("".join(f"{n} {hashlib.sha256(d).hexdigest()}\n" for n, d in files))
    monkeypatch.setattr(download, "CHECKSUMS", sums)
    monkeypatch.setattr(download, "MIRRORS", [])
    monkeypatch.setenv("NNTOUR_CACHE", str(tmp_path))
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), Mirror) as server:
        server.asked, server.over = [], threading.Event()
        server.pair = threading.Barrier(2)
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()

        def use(*manners):
            urls = [f"http://127.0.0.1:{server.server_port}/{m}/" for m in manners]
            monkeypatch.setattr(download, "MIRRORS", urls)
            return SimpleNamespace(cache=tmp_path / "mnist", asked=server.asked)

        yield use
        server.over.set()
        server.shutdown()


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


FAULTS = ["403", "503", "portal", "hangs-up", "cut", "cut-unannounced"]


@pytest.mark.parametrize("fault", FAULTS)
def test_the_next_mirror_stands_in_for_a_faulty_one(mirrors, fault):
    world = mirrors(fault, "good")
    assert load(full=True).y_test.tolist() == ARRAYS[3].tolist()
    assert contents(world.cache) == PACKED
    assert world.asked[0][0] == fault


def test_a_silent_mirror_is_given_up_on(mirrors, monkeypatch):
    monkeypatch.setattr(download, "PATIENCE", 0.05)
    mirrors("silent")
    with pytest.raises(OSError, match="No mirror"):
        load(full=True)


@pytest.mark.parametrize("fault", FAULTS)
def test_with_no_mirror_one_message_says_what_to_fetch_and_where(mirrors, cli, fault):
    world = mirrors(fault, "503")
    result = cli("mnist", "--full", "--json")
    assert result.code and not result.out and result.err.count("\n") == 1
    for words in *PACKED, str(world.cache), *download.MIRRORS:
        assert words in result.err
    assert contents(world.cache) == {}


def test_files_fetched_by_hand_are_used_and_only_the_rest_are_asked_for(mirrors):
    world = mirrors("503")
    world.cache.mkdir()
    for name in NAMES[:3]:
        (world.cache / name.replace("-idx", ".idx")).write_bytes(PLAIN[name])
    with pytest.raises(OSError, match=f"fetch {NAMES[3]}.gz from"):
        load(full=True)
    (world.cache / NAMES[3]).write_bytes(PLAIN[NAMES[3]])
    assert len(load(full=True).y_train) == 30
    assert world.asked == [("503", f"{NAMES[3]}.gz")]


def test_a_file_is_downloaded_once_unless_it_gets_damaged(mirrors):
    world = mirrors("good")
    load(full=True)
    load(full=True)
    assert len(world.asked) == 4
    (world.cache / f"{NAMES[2]}.gz").write_bytes(b"damaged")
    load(full=True)
    assert world.asked[4:] == [("good", f"{NAMES[2]}.gz")]
    assert contents(world.cache) == PACKED


def test_two_downloads_at_once_leave_whole_files(mirrors):
    world = mirrors("paired")
    world.cache.mkdir()
    for name in list(PACKED)[1:]:
        (world.cache / name).write_bytes(PACKED[name])
    with ThreadPoolExecutor(2) as pool:
        for digits in pool.map(load, [True, True]):
            assert digits.y_train.tolist() == ARRAYS[1].tolist()
    assert len(world.asked) == 2
    assert contents(world.cache) == PACKED


def test_the_command_says_that_it_used_the_full_set(mirrors, cli):
    mirrors("good")
    result = cli("mnist", "--full", "--json").json
    assert (result["data"], result["train_size"]) == ("full", 30)


def test_a_cache_that_cannot_be_made_is_named(mirrors, cli):
    world = mirrors("good")
    world.cache.write_text("a file in the way")
    result = cli("mnist", "--full")
    assert result.code and str(world.cache) in result.err and not world.asked


def test_a_cache_that_is_read_only_is_not_blamed_on_the_mirrors(mirrors, monkeypatch):
    def refuse(**_):
        raise PermissionError(errno.EACCES, "Permission denied")

    world = mirrors("good")
    monkeypatch.setattr(tempfile, "NamedTemporaryFile", refuse)  # chmod spares root
    with pytest.raises(PermissionError, match="Permission denied") as refusal:
        load(full=True)
    assert str(world.cache) in str(refusal.value) and not world.asked
