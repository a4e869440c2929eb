"""Makes a sandbox inside the template's own, as bubblewrap would have made it for one job.

The files in sight are the template's. All that can be written, or that leads to another process,
is new. grader/sandbox/bubblewrap/ says what each setting is for.
"""

from __future__ import annotations

import ctypes
import os

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    Message = dict[str, Any]

_signal: Any = __import__("_signal")
_libc = ctypes.PyDLL(None, use_errno=True)

NEW_USER = 0x10000000
# Mounts, host name, System V objects, process ids and network.
NEW_OTHERS = 0x00020000 | 0x04000000 | 0x08000000 | 0x20000000 | 0x40000000
READ_ONLY, NO_SET_ID, NO_DEVICES, NO_EXEC, REMOUNT = 1, 2, 4, 8, 32
BIND, RECURSIVE, PRIVATE = 1 << 12, 1 << 14, 1 << 18
SET_DUMPABLE, SET_SECCOMP, DROP_BOUND, SET_NO_NEW_PRIVILEGES = 4, 22, 24, 38
SET_ID_CAPABILITIES = 1 << 6 | 1 << 7
RESOURCES = {"cpu": 0, "fsize": 1, "data": 2, "core": 4, "nproc": 6, "nofile": 7}


def _call(name: str, *arguments: Any) -> int:
    whole = (ctypes.c_long(each) if isinstance(each, int) else each for each in arguments)
    result: int = getattr(_libc, name)(*whole)
    if result < 0:
        number = ctypes.get_errno()
        raise OSError(number, f"{name}: {os.strerror(number)}")
    return result


def _mount(source: str, target: str, kind: str, flags: int, options: str = "") -> None:
    _call("mount", *map(os.fsencode, (source, target, kind)), flags, options.encode())


def clone(settings: Message) -> int:
    """As fork, but the child is the first process of new namespaces."""
    flags = NEW_OTHERS | (0 if "user" in settings else NEW_USER) | _signal.SIGCHLD
    return _call("syscall", settings["cloneCall"], flags, 0, 0, 0, 0)


def furnish(settings: Message, owner: tuple[int, int], shown: list[str]) -> None:
    """Runs in that first process. `shown` are the interpreter's paths in the scratch folder."""
    # A signal to the process group would reach the template and the other jobs.
    os.setsid()
    if "user" not in settings:
        _map_ids(*owner)
    _mount("", "/", "", RECURSIVE | PRIVATE)
    _mount("proc", "/proc", "proc", NO_SET_ID | NO_DEVICES | NO_EXEC)
    _replace_scratch(settings, shown)
    os.chdir(settings["workingFolder"])
    _start_loopback()
    for capability in range(64):
        _libc.prctl(DROP_BOUND, *map(ctypes.c_long, (capability, 0, 0, 0)))
    _keep_capabilities(SET_ID_CAPABILITIES if "user" in settings else 0)
    _call("prctl", SET_NO_NEW_PRIVILEGES, 1, 0, 0, 0)
    _filter_calls(bytes.fromhex(settings["filter"]))


def become_job(settings: Message) -> None:
    """Runs in its child."""
    if user := settings.get("user"):
        os.setgroups([])
        os.setresgid(user, user, user)
        os.setresuid(user, user, user)
        # Only an exec would give it its own /proc/self back.
        _call("prctl", SET_DUMPABLE, 1, 0, 0, 0)
    for name, bounds in settings["bounds"].items():
        _call("setrlimit", RESOURCES[name], (ctypes.c_ulong * 2)(*bounds))


def _map_ids(user: int, group: int) -> None:
    maps = {"setgroups": "deny", "uid_map": f"{user} {user} 1", "gid_map": f"{group} {group} 1"}
    for name, text in maps.items():
        with open(f"/proc/self/{name}", "wb") as file:
            file.write(text.encode())


def _replace_scratch(settings: Message, shown: list[str]) -> None:
    scratch = settings["scratchFolder"]
    # It stays within reach as the current folder.
    os.chdir(scratch)
    _mount("tmpfs", scratch, "tmpfs", NO_SET_ID | NO_DEVICES, f"size={settings['diskBytes']}")
    for folder, mode in settings["folders"].items():
        os.mkdir(folder)
        os.chmod(folder, mode)
    for name in shown:
        path = f"{scratch}/{name}"
        if path in settings["folders"]:
            continue
        if os.path.islink(name):
            os.symlink(os.readlink(name), path)
            continue
        (os.mkdir if os.path.isdir(name) else os.mknod)(path)
        _mount(name, path, "", BIND | RECURSIVE)
        _mount("", path, "", REMOUNT | BIND | READ_ONLY | NO_SET_ID | NO_DEVICES)


def _start_loopback() -> None:
    internet, datagrams, set_flags, up = 2, 2, 0x8914, 1
    socket = _call("socket", internet, datagrams, 0)
    _call("ioctl", socket, set_flags, b"lo".ljust(16, b"\0") + up.to_bytes(24, "little"))
    os.close(socket)


def _keep_capabilities(kept: int) -> None:
    version = 0x20080522
    header = (ctypes.c_uint32 * 2)(version, 0)
    # Effective, permitted and inheritable, twice.
    _call("capset", header, (ctypes.c_uint32 * 6)(kept, kept, 0, 0, 0, 0))


def _filter_calls(program: bytes) -> None:
    by_filter, instruction_size = 2, 8
    code = ctypes.create_string_buffer(program)
    described = (ctypes.c_ulong * 2)(len(program) // instruction_size, ctypes.addressof(code))
    _call("prctl", SET_SECCOMP, by_filter, described, 0, 0)
