"""The calls of hosts.toml as functions for C."""

from dataclasses import dataclass, field

from c_types import c_type, imported_list
from model import Call, Field, Library, Type
from words import comment, count_of, snake

SAFETY = "// SAFETY: the header's rules for lists and callbacks."


def exported(call: Call, doc: str, parameters: list[str], result: str, body: list[str]) -> list[str]:
    name = f"chicane_{snake(call.owner)}_{call.options.get('c_name', call.name)}"
    is_unsafe = any("unsafe" in line or "require_handle" in line for line in body)
    head = f'pub {"unsafe " * is_unsafe}extern "C" fn {name}({", ".join(parameters)}) -> {result} {{'
    return [*comment("///", doc), "#[unsafe(no_mangle)]", head, *body, "}", ""]


def constructor(library: Library, call: Call) -> list[str]:
    """It has no way to fail. So what is also a field is copied as it is, and refused by the call that takes it."""
    fields = {it.name: it.type for it in library.records[call.owner].fields}
    subject = [Field(snake(call.owner), Type(call.owner))] if call.receiver else []
    parameters, imports, copied = [], [], []
    for it in subject + call.parameters:
        if it.type.name == "List":
            parameters += [f"{it.name}: *const {c_type(library, it.type.inner)}", f"{count_of(it.name)}: usize"]
            copied += [it.name, count_of(it.name)]
        else:
            parameters.append(f"{it.name}: {c_type(library, it.type)}")
            imports.append(f'let {it.name}: {it.type.rust} = FromC::from_c(&{it.name}, "{it.name}")?;')
            copied += [it.name] * (fields.get(it.name) == it.type)
    made = call.rust(snake(call.owner), ["&[]" if it.type.name == "List" else it.name for it in call.parameters])
    made = f"by_value(|| {{ {' '.join(imports)} Ok({made}.to_c()) }})"
    c_name = f"Chicane{call.owner}"
    return exported(call, call.doc, parameters, c_name, [f"{c_name} {{ {', '.join(copied)}, ..{made} }}" if copied else made])


@dataclass
class Function:
    """The parts of a function that gives a result code, as its parameters add to them."""

    library: Library
    call: Call
    parameters: list[str] = field(default_factory=list)
    required: list[str] = field(default_factory=list)
    may_be_null: list[str] = field(default_factory=list)
    before: list[str] = field(default_factory=list)

    def pointer(self, name: str, type: str, is_required: bool = True) -> None:
        self.parameters.append(f"{name}: Option<&{type}>")
        (self.required if is_required else self.may_be_null).append(name)

    def unchecked(self, name: str, value: str) -> None:
        self.before += [SAFETY, f"let {name} = unsafe {{ {value} }};"]

    def argument(self, it: Field) -> str:
        """Takes a parameter, and gives it as the library's call wants it."""
        name, type, record = it.name, it.type, self.library.records.get(it.type.present.name)
        if type.name == "Sink":
            self.parameters += ["on_event: ChicaneOnEvent", "context: *mut c_void"]
            self.may_be_null.append("on_event")
            self.unchecked(name, "sink(on_event, context)")
        elif type.name == "List":
            return self.many(name, type.inner)
        elif self.library.is_handle(type.name):
            self.pointer(name, f"Chicane{type.name}")
            return f"&{name}.0"
        elif record and record.has_lists:
            is_optional = record.options.get("may_be_left_out", False)
            self.pointer(name, f"Chicane{type.name}", not is_optional)
            self.unchecked(name, name + ".copied().unwrap_or_default()" * is_optional + ".import(scratch)?")
        elif record or type.name in self.library.table["by_hand"]:
            self.pointer(name, f"Chicane{type.present.name}", type.name != "Option")
            one = f'FromC::from_c({name}, "{name}")'
            self.before.append(f"let {name}: {type.rust} = {f'{name}.map(|{name}| {one}).transpose()' if type.item else one}?;")
        elif type.name == "Option":
            self.parameters += [f"{name}: {c_type(self.library, type.inner)}", f"has_{name}: bool"]
            self.before.append(f'let {name}: {type.rust} = optional(has_{name}, &{name}, "{name}")?;')
        else:
            self.parameters.append(f"{name}: {c_type(self.library, type)}")
            self.before.append(f'let {name}: {type.rust} = FromC::from_c(&{name}, "{name}")?;')
        return "&" * type.is_borrowed + name

    def many(self, name: str, item: Type) -> str:
        count = count_of(name)
        if item.name == "Line":
            self.parameters += [f"{name}: *const Option<&ChicaneLine>", f"{count}: usize"]
            self.unchecked(name, f"import_lines({name}, {count})?")
            return f"&{name}"
        self.parameters += [f"{name}: *const {'u8' if item.name == 'u8' else c_type(self.library, item)}", f"{count}: usize"]
        whole = f'list({name}, {count}, "{name}")?' if item.name == "u8" else imported_list(self.library, item, name, count, name)
        self.unchecked(f"{name}: &[{item.rust}]", whole)
        return name

    def room(self, name: str, item: str) -> None:
        self.parameters += [f"{name}: *mut {item}", "capacity: usize", "count: Option<&mut MaybeUninit<usize>>"]
        self.unchecked("room", f"Room::new({name}, capacity, count)?")

    def out(self, name: str, type: str, is_required: bool = True) -> None:
        self.parameters.append(f"{name}: Option<&mut MaybeUninit<{type}>>")
        (self.required if is_required else self.may_be_null).append(name)

    def handed_back(self, value: str) -> str:
        """Takes the parameters that the result is written to, and gives the Rust that writes it."""
        call, type = self.call, self.call.gives
        if "none" in call.options:
            code = "BadArgument" if not call.racers and any(it.type.name == "usize" for it in call.parameters) else "Refused"
            type, value = type.inner, f'{value}.ok_or_else(|| ChicaneResult::{code}.because(format_args!("{call.options["none"]}")))?'
        name = call.options.get("gives") or (snake(type.leaf) + "s" * type.is_sequence if type.leaf in self.library.records | self.library.unions else call.name)
        if type.name == "()":
            return f"{value}; Ok(())"
        if type.is_sequence:
            self.room(name, c_type(self.library, type.inner, False))
            return f"room.fill({value}{'.iter().cloned()' * (type.name == 'List')})"
        if self.library.is_handle(type.name):
            self.out(name, f"Box<Chicane{type.name}>")
            return f"give_handle({name}, {'it' if call.name == 'clone' else value})"
        self.out(name, c_type(self.library, type.present, False), type.name != "RacerId")
        if type.name == "RacerId":
            return f"let entered = {value}; {name}.map_or(Ok(()), |{name}| give({name}, entered))"
        if type.name == "Option":
            self.out(f"has_{name}", "bool")
            return f"let found = {value}; give(has_{name}, found.is_some())?; give({name}, found)"
        return f"give({name}, {'*' * type.is_borrowed}{value})"

    def lines(self) -> list[str]:
        call, own = self.call, snake(self.call.owner)
        opening = []
        if not self.library.is_handle(call.owner):
            receiver = self.argument(Field(own, Type(call.owner)))
        elif call.changes:
            receiver, opening = "it", [f"require_handle!({own});"]
            self.parameters.append(f"{own}: *mut Chicane{call.owner}")
        else:
            receiver = "it"
            self.pointer(own, f"Chicane{call.owner}")
        if call.name == "save":
            self.room("bytes", "u8")
            size = self.library.saved_sizes[call.owner]
            work = f"room.save({size}, |buffer| it.save(buffer))" if size.startswith("it.") else f"room.fill(it.save(&mut [0; {size}])?.iter().copied())"
        else:
            work = self.handed_back(call.rust(receiver, [self.argument(it) for it in call.parameters]))
        work = "".join(f"known({call.race_of('it')}, {racer})?;" for racer in call.racers) + work
        if call.name == "clone_from":
            work = f"{own}.copy_from(source)"
        elif receiver == "it":
            work = f"{own}.{'write' if call.changes else 'read'}(|it| {{ {work} }})"
        opening += [f"require!({', '.join(self.required)});"] * bool(self.required)
        opening += ["let scratch = &Scratch::on_stack();"] * any("scratch" in line for line in self.before)
        nulls = [f"`{name}` may be null." for name in self.may_be_null]
        return exported(call, " ".join([call.doc, *nulls]), self.parameters, "ChicaneResult", ["call(|| {", *opening, *self.before, work, "})"])


def freeing(handle: str) -> list[str]:
    name = snake(handle)
    head = f'pub extern "C" fn chicane_{name}_free({name}: Option<Box<Chicane{handle}>>) {{'
    return [f"/// Frees the {name.replace('_', ' ')}. Null is ignored.", "#[unsafe(no_mangle)]", head, f"drop({name});", "}", ""]


def source(library: Library) -> list[str]:
    lines = ['#![expect(clippy::needless_update, reason = "`by_value` also checks the header")]', "", "use crate::prelude::*;", ""]
    for call in library.calls_of("c"):
        is_constructor = call.result.name == call.owner and not library.is_handle(call.owner) and not call.can_fail
        lines += constructor(library, call) if is_constructor else Function(library, call).lines()
    return lines + [line for handle in library.table["handles"] for line in freeing(handle)]
