"""A thin Python face for respite.component.wasm. wit/respite.wit documents each function."""

import secrets
import time
from contextlib import contextmanager

import wasmtime
from wasmtime.component import Component, Linker, Record, Variant


def record(**fields):
    result = Record()
    for name, value in fields.items():
        setattr(result, name.replace("_", "-"), value)
    return result


def request(method, *, idempotency_key=False, follows_redirects=True, body_consumed=False):
    return record(
        method=method,
        idempotency_key=idempotency_key,
        follows_redirects=follows_redirects,
        body_consumed=body_consumed,
    )


def response(status, headers=(), body=b"", *, redirected=False):
    headers = [tuple(header) for header in headers]
    return Variant("response", record(status=status, headers=headers, body=body, redirected=redirected))


def failure(code, message=""):
    return Variant("failure", record(code=code, message=message))


SUCCESS = Variant("success")
TIMED_OUT = Variant("timed-out")
PERMANENT = Variant("permanent")


class Engine:
    """One instance of the component. Like its wasmtime store, it serves one thread at a time."""

    def __init__(self, path):
        self.store = wasmtime.Store()
        component = Component.from_file(self.store.engine, path)
        # The linker stays empty: the component imports nothing.
        self.instance = Linker(self.store.engine).instantiate(self.store, component)
        self.interface = self.instance.get_export_index(self.store, "respite:retry/engine@0.1.0")

    def invoke(self, name, *arguments):
        index = self.instance.get_export_index(self.store, name, self.interface)
        function = self.instance.get_func(self.store, index)
        result = function(self.store, *arguments)
        function.post_return(self.store)
        # wasmtime tags a `result` only where the Python types of its two sides overlap.
        if not isinstance(result, Variant):
            result = Variant("err" if isinstance(result, str) else "ok", result)
        if result.tag == "err":
            raise ValueError(result.payload)
        return result.payload


class Policy:
    """`options` is the npm package's options object, as `json.load` would give it."""

    def __init__(self, engine, options, profile="fetch"):
        self.engine = engine
        settings = list(_settings(options))
        self.handle = engine.invoke("[static]policy.create", profile, settings, secrets.randbits(64))

    def close(self):
        self.handle.drop(self.engine.store)

    def schedule(self, count):
        return self.engine.invoke("[method]policy.schedule", self.handle, count)

    def classify(self, outcome, sent=None):
        return self.engine.invoke("[method]policy.classify", self.handle, _attempt(outcome, sent))

    @contextmanager
    def call(self, clock=lambda: time.monotonic() * 1000):
        handle = self.engine.invoke("[method]policy.begin", self.handle, clock())
        try:
            yield Call(self.engine, handle, clock)
        finally:
            handle.drop(self.engine.store)


class Call:
    def __init__(self, engine, handle, clock):
        self.engine, self.handle, self.clock = engine, handle, clock

    def time_limit(self):
        return self.engine.invoke("[method]call.time-limit", self.handle, self.clock())

    def decide(self, outcome, sent=None):
        """None if the call has succeeded, a float to wait in milliseconds, or a stop reason."""
        attempt = _attempt(outcome, sent)
        return self.engine.invoke("[method]call.decide", self.handle, self.clock(), attempt)


def _attempt(outcome, sent):
    return record(request=sent, outcome=outcome, wall_clock=time.time() * 1000)


def _settings(options, prefix=""):
    for name, value in options.items():
        if isinstance(value, dict):
            yield from _settings(value, f"{prefix}{name}.")
        else:
            yield prefix + name, _value(value)


def _value(value):
    if isinstance(value, bool):
        return Variant("boolean", value)
    if isinstance(value, str):
        return Variant("text", value)
    if not isinstance(value, list):
        return Variant("number", float(value))
    if any(isinstance(item, str) for item in value):
        return Variant("texts", value)
    return Variant("numbers", [float(item) for item in value])
