"""The library's records as dictionaries, its calls as native methods, and its settings as properties."""

import re

from model import Call, Enum, Field, Library, Options, Record, Union
from words import comment, snake

NUMBERS = {"f32": "float", "f64": "float", "Time": "float", "u8": "int", "u16": "int", "u32": "int", "usize": "int"}


def to_plain(name: str, body: list[str]) -> list[str]:
    return [f"impl ToPlain for chicane::{name} {{", "fn to_plain(&self) -> Value {", *body, "}}", ""]


def from_plain(name: str, body: list[str]) -> list[str]:
    return [f"impl FromPlain for chicane::{name} {{", "fn from_plain(value: &Value) -> Result<Self> {", *body, "}}", ""]


def entries(pairs: list[tuple[str, str]]) -> str:
    return "dictionary([" + "".join(f'("{key}", {value}.to_plain()),' for key, value in pairs) + "])"


def written(it: Enum | Record | Union) -> list[str]:
    if isinstance(it, Record):
        return to_plain(it.name, [entries([(field.name, field.value) for field in it.fields])])
    if isinstance(it, Enum):
        return to_plain(it.name, ["match self {", *(f'{one.pattern} => "{snake(one.name)}".into(),' for one in it.variants), it.others, "}"])
    arms = []
    for one in it.kinds.variants:
        common = [("kind", f'"{snake(one.name)}"'), *((field.name, field.value) for field in it.common)]
        arms.append(f"{one.pattern} => {entries(common + [(it.name_of(field), field.name) for field in one.fields])},")
    return to_plain(it.name, [f"match {it.subject} {{", *arms, it.kinds.others, "}"])


def read(it: Enum | Record) -> list[str]:
    if isinstance(it, Enum):
        arms = [f'Some("{snake(one.name)}") => Ok({one.pattern}),' for one in it.variants]
        return from_plain(it.name, ["match value.as_str() {", *arms, f'_ => bail!("{{value}} is no {snake(it.name)}"),', "}"])
    assert it.start
    arguments = {one.name: f'entry::<{one.type.rust}>(value, "{one.name}")?' for one in it.start.parameters}
    rest = [f'overlay(&mut made.{field.name}, value, "{field.name}")?;' for field in it.fields if field.name not in arguments]
    return from_plain(it.name, [f"let mut made = {it.start.rust('', list(arguments.values()))};", *rest, "Ok(made)"])


def method(call: Call) -> list[str]:
    kept = {"track": "&self.track", "lines": "&self.lines"}
    given = [it for it in call.parameters if it.name not in kept and it.type.name != "Sink"]
    arguments = ["|event| events.push(event)" if it.type.name == "Sink" else kept.get(it.name, it.name) for it in call.parameters]
    receiver = "self.field.race()" if call.owner == "Race" else "self.field"
    body = [f'let {it.name}: {it.type.rust} = argument(&{it.name}, "{it.name}")?;' for it in given]
    body += [f"known(self.field.race(), {racer})?;" for racer in call.racers]
    value = call.rust(receiver, arguments)
    body.append(f"let mut events = Vec::new(); {value}; Ok(events.to_plain())" if call.has_events else f"Ok({value}.to_plain())")
    parameters = "".join(f", {it.name}: Variant" for it in given)
    return ["#[func]", f"fn {call.name}({call.receiver}{parameters}) -> Variant {{", "answer(|| {", *body, "})}", ""]


def native(library: Library) -> list[str]:
    calls, known = library.calls_of("godot"), library.enums | library.records | library.unions
    settings = list(library.table["godot"])
    given = {name for root in settings + [it.type.leaf for call in calls for it in call.parameters] for name in library.reach(root)}
    told = {name for root in ["Event", "Style"] + [call.gives.leaf for call in calls] for name in library.reach(root)}
    lines = ["use anyhow::{Result, bail};", "use godot::prelude::*;", "use serde_json::Value;", ""]
    lines += ["use crate::field::{ChicaneNativeField, known};", "use crate::plain::*;", "use crate::values::answer;", ""]
    lines += [line for name, it in known.items() if name in told and not it.options.get("godot_by_hand") for line in written(it)]
    lines += [line for name, it in known.items() if name in given and not isinstance(it, Union) for line in read(it)]
    return [*lines, "#[godot_api(secondary)]", "impl ChicaneNativeField {", *(line for call in calls for line in method(call)), "}"]


def read_defaults(debug: str) -> Options:
    """For each record, its fields as GDScript writes them. None is left out."""
    values = r"(\w+): (?:Some\()?([\d.]+(?=s)|[\w.-]+)"
    return {line.split()[0]: {name: it for name, it in re.findall(values, line) if it != "None"} for line in debug.splitlines()}


class Properties:
    """A script that exports a record's settings, and gives them back under the library's names."""

    def __init__(self, library: Library, record: Record, defaults: Options) -> None:
        self.library, self.record, self.defaults = library, record, defaults
        self.options: Options = library.table["godot"][record.name]
        self.enums: list[str] = []

    def default(self, name: str, library_default: str | None, type: str) -> str:
        value = str(self.options["defaults"].get(name, library_default or self.options["none"].get(name, 0)))
        if type in self.library.enums:
            return f"{type}.{snake(value).upper()}"
        return str(float(value)) if NUMBERS.get(type) == "float" else value

    def export(self, field: Field, name: str, default: str | None) -> tuple[list[str], str]:
        """The properties of one setting, and the expression that gives it back."""
        type, none, doc = field.type.leaf, self.options["none"].get(name), field.doc
        if type in self.library.records:
            parts = {it: self.export(it, f"{name}_{it.name}", self.defaults[type].get(it.name)) for it in self.library.records[type].fields}
            value = "{\n" + "".join(f'\t\t\t"{it.name}": {name}_{it.name},\n' for it in parts) + "\t\t}"
            switch = next(it for it in self.options["none"] if it.startswith(f"{name}_"))
            return [line for lines, _ in parts.values() for line in lines], f"{value} if {switch} > 0 else null"
        lines, value = [], name
        if type in self.library.enums:
            enum = self.library.enums[type]
            variants = [line for it in enum.variants for line in [*comment("##", it.doc, "\t"), f"\t{snake(it.name).upper()},"]]
            self.enums += [*comment("##", enum.doc), f"enum {type} {{", *variants, "}"]
            value = f"{type}.keys()[{name}].to_lower()"
        if none is not None:
            doc, value = f"{doc} With {none}, it is not set.", f"{value} if {name} > {none} else null"
        elif field.type.name == "Option" and name not in self.options["defaults"]:
            lines, value = [f"## Whether [member {name}] is set.", f"@export var has_{name} := false"], f"{value} if has_{name} else null"
        limits = re.search(r"\b([\d.]+) to ([\d.]*\d)\b(?!,\d)|up to ([\d.]*\d)", field.doc) if NUMBERS.get(type) == "float" else None
        hint = f"_range({float(limits[1] or 0)}, {float(limits[2] or limits[3])})" if limits and none is None else ""
        hint = f'_range({none or 0}, 100, 1, "or_greater")' if NUMBERS.get(type) == "int" else hint
        doc = re.sub(r"`([^`]+)`", r"[code]\1[/code]", doc)
        return [*lines, *comment("##", doc), f"@export{hint} var {name} := {self.default(name, default, type)}"], value

    def script(self) -> list[str]:
        groups = {name: group for group, names in self.options["groups"].items() for name in names}
        sections: dict[str, list[str]] = {"": [], **{group: ["", f'@export_group("{group}")'] for group in self.options["groups"]}}
        values = []
        for field in (it for it in self.record.fields if it.name not in self.options.get("left_out", [])):
            lines, value = self.export(field, field.name, self.defaults[self.record.name].get(field.name))
            sections[groups.get(field.name, "")] += lines
            values.append(f'\t\t"{field.name}": {value},')
        head = ["@tool", f"extends {self.options['extends']}", *comment("##", self.options["doc"]), "", *self.enums, ""]
        giving = ["", "", "## The settings under the library's names.", "func to_dictionary() -> Dictionary:", "\treturn {", *values, "\t}"]
        return [*head, *(line for section in sections.values() for line in section), *giving]
