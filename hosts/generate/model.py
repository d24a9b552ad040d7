"""The library's types and calls, as every host needs to know them."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any

# A table of hosts.toml.
Options = Mapping[str, Any]

POINTS = {"[f32; 2]": "Vec2", "[f32; 3]": "Vec3"}


class Unsupported(Exception):
    """Something that the generator has no form for."""


@dataclass(frozen=True)
class Type:
    """A name, or a wrapper round an item: `Option`, `Array`, `List` (a slice) or `Iterator`."""

    name: str
    item: Type | None = None
    length: int = 0
    is_borrowed: bool = False

    @staticmethod
    def parse(text: str) -> Type:
        """From Rust's own spelling."""
        bare = re.sub(r"^&('\w+ )?(mut )?", "", text)
        is_borrowed = bare != text
        if bare in POINTS:
            return Type(POINTS[bare])
        if found := re.fullmatch(r"\[(.+); (\d+)\]", bare):
            return Type("Array", Type.parse(found[1]), int(found[2]))
        if found := re.fullmatch(r"\[(.+)\]|Vec<(.+)>", bare):
            return Type("List", Type.parse(found[1] or found[2]), is_borrowed=is_borrowed)
        if found := re.fullmatch(r"(Option|Iterator)<(.+)>", bare):
            return Type(found[1], Type.parse(found[2]))
        return Type(bare, is_borrowed=is_borrowed)

    @property
    def inner(self) -> Type:
        assert self.item
        return self.item

    @property
    def present(self) -> Type:
        """Itself, or what it holds if it is an option."""
        return self.inner if self.name == "Option" else self

    @property
    def leaf(self) -> str:
        """The name inside all wrappers."""
        return self.item.leaf if self.item else self.name

    @property
    def is_sequence(self) -> bool:
        return self.name in ("List", "Iterator")

    @property
    def rust(self) -> str:
        """As a crate that depends on the library writes it."""
        if self.item:
            forms = {"Array": "[{}; {}]", "List": "&[{}]", "Option": "Option<{}>"}
            return forms[self.name].format(self.item.rust, self.length)
        points = {name: text for text, name in POINTS.items()}
        return points.get(self.name) or (self.name if self.name[0].islower() else f"chicane::{self.name}")


@dataclass(frozen=True)
class Field:
    """A field of a record, or a parameter of a call."""

    name: str
    type: Type
    doc: str = ""
    # Rust that reads it from `self`, where it is no public field.
    getter: str = ""

    @property
    def value(self) -> str:
        return self.getter or f"self.{self.name}"


@dataclass(frozen=True)
class Call:
    owner: str
    name: str
    doc: str
    # `&self`, `&mut self`, `self`, or nothing.
    receiver: str
    parameters: list[Field]
    result: Type
    can_fail: bool = False
    options: Options = field(default_factory=dict)

    @property
    def changes(self) -> bool:
        return self.receiver == "&mut self"

    @property
    def racers(self) -> list[str]:
        """The racers that a host has to check. A call that cannot fail would answer about a stranger too."""
        is_of_a_race = self.owner in ("Race", "Field", "Sim") and not self.can_fail
        return [it.name for it in self.parameters if is_of_a_race and it.type.name == "RacerId"]

    @property
    def is_always_some(self) -> bool:
        """Whether it gives an option only for the sake of an unknown racer."""
        return self.result.name == "Option" and bool(self.racers) and "none" not in self.options

    @property
    def gives(self) -> Type:
        return self.result.inner if self.is_always_some else self.result

    @property
    def has_events(self) -> bool:
        return any(it.type.name == "Sink" for it in self.parameters)

    def rust(self, receiver: str, arguments: list[str]) -> str:
        """The call itself, as an expression that may use `?`."""
        subject = f"{receiver}." if self.receiver else f"chicane::{self.owner}::"
        unwrapped = "?" if self.can_fail else '.expect("the racer is known")' if self.is_always_some else ""
        return f"{subject}{self.name}({', '.join(arguments)}){unwrapped}"

    def race_of(self, receiver: str) -> str:
        return receiver if self.owner == "Race" else f"{receiver}.race()"


@dataclass(frozen=True)
class Record:
    """A struct of plain values."""

    name: str
    doc: str
    fields: list[Field]
    # The constructor that a value from a host starts from. A record that is only read has none.
    start: Call | None = None
    options: Options = field(default_factory=dict)

    @property
    def has_lists(self) -> bool:
        """Whether a host gives it lists, which it borrows."""
        return self.start is not None and any(it.type.name == "List" for it in self.fields)

    @property
    def required(self) -> set[str]:
        return {it.name for it in (self.start.parameters if self.start else [])} | set(self.options.get("required", []))


@dataclass(frozen=True)
class Variant:
    name: str
    doc: str
    fields: list[Field]
    # Rust that matches it, and binds each field to its name.
    pattern: str


@dataclass(frozen=True)
class Enum:
    name: str
    doc: str
    variants: list[Variant]
    may_grow: bool
    options: Options = field(default_factory=dict)

    @property
    def others(self) -> str:
        """The last arm of a match on it."""
        return '_ => unreachable!("the library has gained a variant: run `.ci/api --write`"),' * self.may_grow


@dataclass(frozen=True)
class Union:
    """An enum whose variants have fields, and any fields that a struct round it adds to all of them."""

    name: str
    doc: str
    kinds: Enum
    common: list[Field]
    options: Options = field(default_factory=dict)

    @property
    def subject(self) -> str:
        """Rust for the enum, from `self`."""
        return "self.kind" if self.common else "*self"

    def name_of(self, field: Field) -> str:
        """In a host that has one record for all kinds."""
        return str(self.options.get("shared_names", {}).get(field.name, field.name))


@dataclass
class Library:
    table: Options
    constants: list[tuple[Field, int]] = field(default_factory=list)
    records: dict[str, Record] = field(default_factory=dict)
    enums: dict[str, Enum] = field(default_factory=dict)
    unions: dict[str, Union] = field(default_factory=dict)
    calls: list[Call] = field(default_factory=list)
    # For each type that is saved, Rust for the most bytes that `it` takes.
    saved_sizes: dict[str, str] = field(default_factory=dict)

    def is_handle(self, name: str) -> bool:
        return name in self.table["handles"]

    def records_of(self, host: str) -> list[Record]:
        return [it for it in self.records.values() if host in it.options.get("hosts", [host])]

    def calls_of(self, host: str) -> list[Call]:
        return [it for it in self.calls if host in it.options["hosts"].split()]

    def reach(self, name: str) -> Iterator[str]:
        """A type, and all that it holds."""
        yield name
        fields = self.records[name].fields if name in self.records else []
        if name in self.unions:
            union = self.unions[name]
            fields = union.common + [it for variant in union.kinds.variants for it in variant.fields]
        for it in fields:
            yield from self.reach(it.type.leaf)
