"""The library's constants, enums and records for C: Rust with C's layout, from which cbindgen makes the header."""

from dataclasses import replace

from model import Enum, Field, Library, Record, Type, Union, Unsupported
from words import comment, count_of, snake

SCALARS = {
    **{name: name for name in ("bool", "f32", "f64", "i32", "u32", "u64")},
    **dict.fromkeys(("u8", "u16", "usize", "RacerId"), "u32"),
    "Time": "f64",
    "Curve": "[f32; CHICANE_CURVE_KNOTS]",
    "Concern": "[c_char; 32]",
    "Message": "[c_char; 256]",
}


def c_type(library: Library, type: Type, is_given: bool = True) -> str:
    """An enum that C gives is a number, since Rust may not read one that is out of range."""
    if type.name == "Array":
        return f"[{c_type(library, type.inner, is_given)}; {type.length}]"
    if type.name == "List" and type.leaf == "Waypoint":
        return "ChicaneRoute"
    if type.name in library.enums and is_given:
        return "u32"
    if type.item or not (type.name in SCALARS or type.name[0].isupper()):
        raise Unsupported(f"C has no form for {type}")
    return SCALARS.get(type.name, f"Chicane{type.name}")


def declared(library: Library, field: Field, is_given: bool, room: str = "") -> list[str]:
    """One field, with the flag of an option or the count of a list."""

    def line(doc: str, name: str, type: str) -> list[str]:
        return [*comment("///", doc, "    "), f"pub {name}: {type},"]

    name, type = field.name, field.type.present
    if type.name == "List":
        item = c_type(library, type.inner, is_given)
        if not (is_given or room):
            raise Unsupported(f"the list `{name}` needs a `c_room` in hosts.toml")
        count = line(f"How many `{name}` has.", count_of(name), "usize" if is_given else "u32")
        return line(field.doc, name, f"*const {item}" if is_given else f"[{item}; {room}]") + count
    doc = f"{field.doc} A `Chicane{type.name}`." if type.name in library.enums and is_given else field.doc
    flag = line(f"Whether there is a `{name}`.", f"has_{name}", "bool") if field.type.name == "Option" else []
    return line(doc, name, c_type(library, type, is_given)) + flag


def exported(field: Field, name: str, value: str, is_given: bool = False) -> str:
    """The same in a struct's literal. Only constructors give a record that borrows lists, and they give none."""
    if field.type.name == "List":
        return "" if is_given else f"{name}: {value}.to_c(), {count_of(name)}: {value}.len() as u32,"
    return f"{name}: {value}.to_c()," + (f" has_{name}: {value}.is_some()," if field.type.name == "Option" else "")


def imported_list(library: Library, item: Type, pointer: str, count: str, name: str) -> str:
    borrows = item.name == "List" or (item.name in library.records and library.records[item.name].has_lists)
    each = "item.import(scratch)" if borrows else f'FromC::from_c(item, "{name}")'
    return f'scratch.convert({pointer}, {count}, "{name}", |item| {each})?'


def imported(library: Library, owner: str, field: Field) -> str:
    name = field.name
    if field.type.name == "List":
        return imported_list(library, field.type.inner, f"value.{name}", f"value.{count_of(name)}", f"{snake(owner)}.{name}")
    if field.type.name == "Option":
        return f'optional(value.has_{name}, &value.{name}, "{name}")?'
    return f'FromC::from_c(&value.{name}, "{name}")?'


def struct(name: str, doc: str, fields: list[str], has_default: bool = True) -> list[str]:
    zeros = [f"zeros_by_default!(Chicane{name});"] * has_default
    return [*comment("///", doc), "#[repr(C)]", "#[derive(Clone, Copy)]", f"pub struct Chicane{name} {{", *fields, "}", *zeros, ""]


def to_c(name: str, c_name: str, body: list[str]) -> list[str]:
    return [f"impl ToC<{c_name}> for chicane::{name} {{", f"fn to_c(&self) -> {c_name} {{", *body, "}}", ""]


def from_c(name: str, c_name: str, body: list[str], place: str = "_") -> list[str]:
    head = f"fn from_c(value: &{c_name}, {place}: &str) -> Outcome<Self> {{"
    return [f"impl FromC<{c_name}> for chicane::{name} {{", head, *body, "}}", ""]


def record(library: Library, it: Record) -> list[str]:
    is_given, c_name, is_sealed = it.start is not None, f"Chicane{it.name}", it.options.get("c_sealed", False)
    fields = [line for field in it.fields for line in declared(library, field, is_given, it.options.get("c_room", ""))]
    values = [exported(field, field.name, field.value, is_given) for field in it.fields]
    if is_sealed:
        fields += ["/// The library's own copy, for the calls that take it back.", "pub(crate) hint: [u8; CHICANE_HINT_SIZE],"]
        values.append("hint: seal(self),")
    values += ["..Default::default()"] * it.has_lists
    lines = struct(it.name, it.doc, fields) + to_c(it.name + "<'_>" * it.has_lists, c_name, [f"{c_name} {{", *values, "}"])
    if not it.start:
        return lines
    by_name = {field.name: field for field in it.fields}
    body = [f"let {one.name}: {one.type.rust} = {imported(library, it.name, by_name[one.name])};" for one in it.start.parameters]
    arguments = [one.name for one in it.start.parameters]
    rest = [f"made.{field.name} = {imported(library, it.name, field)};" for field in it.fields if field.name not in arguments]
    body += [f"let {'mut ' * bool(rest)}made = {it.start.rust('', arguments)};", *rest, "Ok(made)"]
    if not it.has_lists:
        return lines + from_c(it.name, c_name, body)
    head = f"pub(crate) unsafe fn import<'a>(&self, scratch: &'a Scratch) -> Outcome<chicane::{it.name}<'a>> {{"
    safety = "// SAFETY: the header's rule for lists."
    return [*lines, f"impl {c_name} {{", head, "let value = self;", safety, "unsafe {", *body, "}}}", ""]


def kinds(it: Enum) -> list[str]:
    lines = [*comment("///", it.doc), "#[repr(C)]", "#[derive(Clone, Copy)]", f"pub enum Chicane{it.name} {{"]
    for index, variant in enumerate(it.variants):
        lines += [*comment("///", variant.doc, "    "), f"{variant.name} = {it.options.get('c_values', {}).get(variant.name, index)},"]
    return [*lines, "/// Never given. It keeps the type at 32 bits.", "MaxEnum = 0x7fff_ffff,", "}", f"zeros_by_default!(Chicane{it.name});", ""]


def enum(it: Enum) -> list[str]:
    c_name = f"Chicane{it.name}"
    arms = [f"{variant.pattern} => {c_name}::{variant.name}," for variant in it.variants]
    numbers = [f"number if number == {c_name}::{variant.name} as u32 => Ok(Self::{variant.name})," for variant in it.variants]
    return [
        *kinds(it),
        *to_c(it.name, c_name, ["match self {", *arms, it.others, "}"]),
        *to_c(it.name, "u32", [f"ToC::<{c_name}>::to_c(self) as u32"]),
        *from_c(it.name, "u32", ["match *value {", *numbers, "_ => Err(out_of_range(name)),", "}"], "name"),
    ]


def union(library: Library, it: Union) -> list[str]:
    """One struct with the fields of every kind. Those that its own kind lacks are as in a blank one."""
    shared: dict[str, Field] = {}
    users: dict[str, list[str]] = {}
    for variant in it.kinds.variants:
        for field in variant.fields:
            name = it.name_of(field)
            known = shared.setdefault(name, replace(field, name=name))
            if c_type(library, known.type.present, False) != c_type(library, field.type.present, False):
                raise Unsupported(f"two kinds of {it.name} have a `{name}`, of different types")
            shared[name] = replace(known, type=field.type) if field.type.name == "Option" else known
            users.setdefault(name, []).append(f"{snake(variant.name).upper()}{': ' * bool(field.doc)}{field.doc or '.'}")
    c_name, c_kind = f"Chicane{it.name}", f"Chicane{it.kinds.name}"
    fields = [line for field in it.common for line in declared(library, field, False)] + ["/// What it is.", f"pub kind: {c_kind},"]
    fields += [line for name, field in shared.items() for line in declared(library, replace(field, doc="Of " + " Of ".join(users[name])), False)]
    arms = []
    for variant in it.kinds.variants:
        values = [exported(field, it.name_of(field), field.name) for field in variant.fields]
        made_optional = [field for field in variant.fields if field.type.name != shared[it.name_of(field)].type.name == "Option"]
        values += [f"has_{it.name_of(field)}: true," for field in made_optional]
        arms.append(f"{variant.pattern} => {c_name} {{ kind: {c_kind}::{variant.name}, {' '.join(values)} ..blank }},")
    blank = f"let blank = {c_name} {{ {' '.join(exported(field, field.name, field.value) for field in it.common)} ..Default::default() }};"
    body = [blank, f"match {it.subject} {{", *arms, it.kinds.others, "}"]
    doc = f"{it.doc} {it.options.get('c_blank', 'The fields of other kinds are zero.')}"
    return [*kinds(replace(it.kinds, doc=f"The kinds of `{c_name}`.")), *struct(it.name, doc, fields, "c_blank" not in it.options), *to_c(it.name, c_name, body)]


def source(library: Library) -> list[str]:
    lines = ["use crate::prelude::*;", ""]
    for constant, value in library.constants:
        lines += [*comment("///", constant.doc), f"pub const CHICANE_{constant.name}: usize = {value};"]
    lines += [line for it in library.enums.values() for line in enum(it)]
    lines += [line for it in library.records_of("c") for line in record(library, it)]
    return lines + [line for it in library.unions.values() for line in union(library, it)]
