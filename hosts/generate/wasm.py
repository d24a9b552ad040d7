"""The Rust half of the JavaScript package's records and calls."""

from model import Enum, Library, Union
from wire import WireCall, WireRecord
from words import snake


def put(type: str, body: list[str]) -> list[str]:
    return [f"impl Put for {type} {{", "fn put(&self, wire: &mut Wire) {", *body, "}}", ""]


def take(type: str, body: list[str]) -> list[str]:
    return [f"impl<'a> Take<'a> for {type} {{", "fn take(reader: &mut Reader<'a>) -> Self {", *body, "}}", ""]


def enum(it: Enum) -> list[str]:
    name, indices = f"chicane::{it.name}", list(enumerate(it.variants))
    arms = [f"{index} => {variant.pattern}," for index, variant in indices[1:]]
    return [
        *put(name, ["let index: u32 = match self {", *(f"{variant.pattern} => {index}," for index, variant in indices), it.others, "};", "index.put(wire);"]),
        *take(name, ["match reader.take::<u32>() {", *arms, f"_ => {it.variants[0].pattern},", "}"]),
    ]


def union(it: Union) -> list[str]:
    common = "".join(f", {field.value}" for field in it.common)
    arms = [
        f"{variant.pattern} => put!(wire, {index}u32{common}{''.join(f', {field.name}' for field in variant.fields)}),"
        for index, variant in enumerate(it.kinds.variants)
    ]
    return put(f"chicane::{it.name}", [f"match {it.subject} {{", *arms, it.kinds.others, "}"])


def record(it: WireRecord) -> list[str]:
    borrows = it.is_given and any(field.type.present.name == "List" and field.type.present.is_borrowed for field in it.fields)
    name = f"{it.module}::{it.record.name}"
    lines = [] if borrows else put(name, [f"{field.value}.put(wire);" for field in it.fields])
    name += "<'a>" * borrows
    if not it.is_given:
        return lines
    if not it.record.start:
        values = [f"{field.name}: reader.{'take' if field.name in it.required else 'take_or_default'}()," for field in it.fields]
        return lines + take(name, ["Self {", *values, "}"])
    if it.record.options.get("js_starts_by_hand"):
        fills = [f"reader.overlay(&mut self.{field.name});" for field in it.fields]
        return [*lines, f"impl Fill for {name} {{", "fn fill(&mut self, reader: &mut Reader<'_>) {", *fills, "}}", ""]
    # Fields arrive in their own order, so all are read before the constructor has those that it takes.
    arguments = {one.name: one.type.rust for one in it.record.start.parameters}
    reads, writes = [], []
    for field in it.fields:
        is_required = field.name in it.required
        type = field.type.rust if is_required else f"Option<{field.type.rust}>"
        reads.append(f"let {field.name}: {type} = reader.take();")
        if field.name not in arguments:
            writes.append(f"made.{field.name} = {field.name}" + (";" if is_required else f".unwrap_or(made.{field.name});"))
    made = it.record.start.rust("", list(arguments))
    return lines + take(name, reads + ([f"let mut made = {made};", *writes, "made"] if writes else [made]))


def types(library: Library, records: list[WireRecord]) -> list[str]:
    parts = [*map(enum, library.enums.values()), *map(union, library.unions.values()), *map(record, records)]
    return ["use crate::wire::{Fill, Put, Reader, Take, Wire};", "", *(line for part in parts for line in part)]


def function(library: Library, it: WireCall) -> list[str]:
    call, parameters, before = it.call, ["&mut self" if it.call.changes else "&self"] if it.holder else [], []
    passed = {one.name: one for one in it.parameters}
    for name, one in passed.items():
        if it.crosses_as_is(library, one.type):
            parameters.append(f"{name}: " + {"Line": "Lines", "u8": "&[u8]"}[one.type.leaf] if one.type.item else f"{name}: &{one.type.name}")
        else:
            before.append(f"let {name}: {one.type.rust} = reader.take();")
    if before:
        parameters.append("arguments: &[f64]")
        before.insert(0, "let reader = reader!(arguments);")
    arguments = []
    for one in call.parameters:
        if one.name not in passed:
            arguments.append("|event| events.push(event)" if one.type.name == "Sink" else f"&self.{one.name}")
        elif library.is_handle(one.type.leaf):
            arguments.append(f"&{one.name}.inner")
        else:
            arguments.append("&" * (one.type.is_borrowed and not one.type.item) + one.name)
    if it.holder:
        part = f".{snake(call.owner)}{'_mut' * call.changes}()?" if it.holder != call.owner else ""
        before.append(f"let it = {'' if part else '&mut ' if call.changes else '&'}self.inner{part};")
    before += [f"known({call.race_of('it')}, {racer})?;" for racer in call.racers]
    value, result = call.rust("it" if it.holder else call.owner.lower(), arguments), "Wire"
    if call.name == "save":
        result, work = "Vec<u8>", f"saved({library.saved_sizes[call.owner]}, &|bytes| it.save(bytes))"
    elif call.has_events:
        work = f"let mut events = Vec::new(); {value}; Ok(encode(&events))"
    elif library.is_handle(it.result.name):
        result, work = it.result.name, f"Ok({it.result.name} {{ inner: {value}{'.clone()' * call.gives.is_borrowed} }})"
    elif it.result.name == "()":
        result, work = "()", f"{value}; Ok(())"
    else:
        forms = {"Iterator": "&{}.collect::<Vec<_>>()", "List": "&&{}[..]"}
        work = f"Ok(encode({forms.get(it.result.name, '&' * (not call.gives.is_borrowed) + '{}').format(value)}))"
    return [f"pub fn {it.export}({', '.join(parameters)}) -> Result<{result}> {{", *before, work, "}", ""]


def exports(library: Library, calls: list[WireCall]) -> list[str]:
    lines = ["use super::*;", ""]
    for holder in dict.fromkeys(it.holder for it in calls):
        functions = [function(library, it) for it in calls if it.holder == holder]
        if holder:
            lines += ["#[wasm_bindgen]", f"impl {holder} {{", *(line for one in functions for line in one), "}", ""]
        else:
            lines += [line for one in functions for line in ["#[wasm_bindgen]", *one]]
    return lines
