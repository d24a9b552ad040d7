"""What the two halves of the JavaScript package agree on: which records cross, and how each call passes its values."""

import re
from dataclasses import dataclass, replace
from pathlib import Path

from model import Call, Field, Library, Record, Type


@dataclass(frozen=True)
class WireRecord:
    """Its fields cross in this order. One that is not required has a flag before it on the way in."""

    record: Record
    fields: list[Field]
    required: set[str]
    is_given: bool
    # The Rust module that declares it.
    module: str = "chicane"


def records(library: Library, own: Path) -> list[WireRecord]:
    """The library's, and then the package's own, from the folder `own`."""
    found = []
    for it in library.records_of("js"):
        fields = [field for field in it.fields if field.name not in it.options.get("js_left_out", [])]
        found.append(WireRecord(it, fields, set() if it.options.get("js_starts_by_hand") else it.required, it.start is not None))
    for module in ("given", "told"):
        source = (own / f"{module}.rs").read_text(encoding="utf-8")
        for doc, name, body in re.findall(r"((?:///.*\n)+)pub struct (\w+)(?:<'a>)? \{\n((?:    .*\n)+)\}", source):
            rows = re.findall(r"((?: +///.*\n)*) +pub (\w+): (.+),\n", body)
            fields = [Field(field, Type.parse(type), joined(text)) for text, field, type in rows]
            required = {field.name for field in fields if field.type.name not in ("bool", "List", "Option")}
            found.append(WireRecord(Record(name, joined(doc), fields), fields, required, module == "given", f"crate::{module}"))
    return found


def joined(comment: str) -> str:
    return " ".join(comment.replace("///", " ").split())


@dataclass(frozen=True)
class WireCall:
    call: Call
    # The wasm's class that has it, or nothing for a free function.
    holder: str
    export: str
    # Those that JavaScript passes. The holder keeps the others, or gathers the events.
    parameters: list[Field]
    result: Type

    def crosses_as_is(self, library: Library, type: Type) -> bool:
        """A handle, a list of lines or bytes, which is an argument of its own. All else shares one wire."""
        return library.is_handle(type.leaf) or (type.name == "List" and type.leaf == "u8")


def calls(library: Library) -> list[WireCall]:
    found = []
    for call in library.calls_of("js"):
        handle = library.table["handles"].get(call.owner)
        holder = "" if handle is None else handle.get("js_holder", call.owner)
        kept = (handle or {}).get("js_keeps", [])
        parameters = [it for it in call.parameters if it.name not in kept and it.type.name != "Sink" and call.name != "save"]
        if call.receiver and not holder:
            parameters.insert(0, Field(call.owner.lower(), Type(call.owner)))
        result = Type("List", Type("Event")) if call.has_events else replace(call.gives, is_borrowed=False)
        export = call.name if holder == call.owner else f"{call.owner.lower()}_{call.name}"
        found.append(WireCall(call, holder, export, parameters, Type("Hash") if call.options.get("is_hash") else result))
    return found
