"""Reads the library from rustdoc's JSON, which shows it as users see it, with macros expanded."""

import re
from dataclasses import replace
from typing import Any

from model import Call, Enum, Field, Library, Options, Record, Type, Union, Unsupported, Variant
from words import prose, snake

Json = Any


class Crate:
    def __init__(self, rustdoc: Json, table: Options) -> None:
        self.index: dict[str, Json] = rustdoc["index"]
        self.table = table
        exports = self.items(self.index[str(rustdoc["root"])]["inner"]["module"]["items"])
        targets = self.items([it["inner"]["use"]["id"] if "use" in it["inner"] else it["id"] for it in exports])
        self.public = {it["name"]: it for it in sorted(targets, key=lambda it: str(it["name"]))}

    def items(self, ids: list[int]) -> list[Json]:
        return [self.index[str(id)] for id in ids if str(id) in self.index]

    def library(self) -> Library:
        library = Library(self.table)
        for name, item in self.public.items():
            [(kind, inner)] = item["inner"].items()
            if name.endswith("Error") or name in self.table["left_out"]:
                continue
            if kind == "constant" and inner["type"] == {"primitive": "usize"}:
                constant = Field(name, Type("usize"), prose(item["docs"]))
                library.constants.append((constant, int(inner["const"]["value"].removesuffix("usize").replace("_", ""))))
            elif kind == "enum":
                variants = [self.variant(name, it) for it in self.items(inner["variants"])]
                library.enums[name] = Enum(name, prose(item["docs"]), variants, "non_exhaustive" in item["attrs"], self.options(name))
            elif kind == "struct" and (record := self.record(name)).fields:
                library.records[name] = record
            if kind == "struct" and "save" in self.methods(name):
                is_exact = "saved_size" in self.methods(name)
                library.saved_sizes[name] = "it.saved_size()" if is_exact else f"chicane::{name}::MAX_SAVED_SIZE"
        gather_unions(library)
        for owner, rows in self.table["calls"].items():
            for name, row in rows.items():
                library.calls.append(self.call(owner, name, {"hosts": row} if isinstance(row, str) else row))
        return library

    def options(self, name: str) -> Options:
        return dict(self.table["types"].get(name, {}))

    def methods(self, owner: str) -> dict[str, Json]:
        blocks = [it["inner"]["impl"] for it in self.items(self.public[owner]["inner"]["struct"]["impls"])]
        own = [it for it in blocks if not it["blanket_impl"] and (it["trait"] or {}).get("path") in (None, "Default", "From")]
        return {it["name"]: it for block in own for it in self.items(block["items"]) if "function" in it["inner"]}

    def field(self, item: Json) -> Field:
        return Field(item["name"], Type.parse(self.spell(item["inner"]["struct_field"], {})), prose(item["docs"]))

    def variant(self, enum: str, item: Json) -> Variant:
        shape, path = item["inner"]["variant"]["kind"], f"chicane::{enum}::{item['name']}"
        if shape == "plain":
            return Variant(item["name"], prose(item["docs"]), [], path)
        if "tuple" in shape:
            fields = [replace(it, name=snake(it.type.leaf)) for it in map(self.field, self.items(shape["tuple"]))]
            return Variant(item["name"], prose(item["docs"]), fields, f"{path}({', '.join(it.name for it in fields)})")
        fields = [self.field(it) for it in self.items(shape["struct"]["fields"])]
        return Variant(item["name"], prose(item["docs"]), fields, f"{path} {{ {', '.join(it.name for it in fields)}, .. }}")

    def record(self, name: str) -> Record:
        item, options, methods = self.public[name], self.options(name), self.methods(name)
        shape = item["inner"]["struct"]["kind"]
        fields = [self.field(it) for it in self.items(shape["plain"]["fields"] if "plain" in shape else [])]
        fields = [as_pair(it) if it.name in options.get("pairs", []) else it for it in fields]
        if options.get("getters"):
            getters = [it for it in (self.call(name, method) for method in methods) if it.receiver == "&self" and not it.parameters]
            fields += [Field(it.name, it.result, it.doc, f"self.{it.name}()") for it in getters]
        if "message" in options:
            fields.append(Field("message", Type("Message"), options["message"], "crate::message(self)"))
        starts = [it for it in (options.get("start"), "new", "default") if it in methods]
        is_given = fields and starts and not any(it.getter for it in fields)
        return Record(name, prose(item["docs"]), fields, self.call(name, starts[0]) if is_given else None, options)

    def call(self, owner: str, name: str, options: Options | None = None) -> Call:
        if name in ("clone", "clone_from"):
            return copying(owner, name, options or {})
        if name not in self.methods(owner):
            raise Unsupported(f"hosts.toml names {owner}::{name}, which the library lacks")
        item = self.methods(owner)[name]
        function = item["inner"]["function"]
        bounds = {it["name"]: it["kind"]["type"]["bounds"] for it in function["generics"]["params"] if "type" in it["kind"]}
        generics = {"Self": owner} | {generic: self.spell({"impl_trait": it}, {}) for generic, it in bounds.items()}
        inputs = {parameter: self.spell(type, generics) for parameter, type in function["sig"]["inputs"]}
        receiver = inputs.pop("self", "").replace(owner, "self")
        output = function["sig"]["output"] or {"tuple": []}
        can_fail = output.get("resolved_path", {}).get("path") == "Result"
        result = self.spell(arguments_of(output["resolved_path"])[0] if can_fail else output, generics)
        parameters = [Field(parameter, Type.parse(type)) for parameter, type in inputs.items()]
        doc = (options or {}).get("doc") or prose(item["docs"])
        call = Call(owner, name, doc, receiver, parameters, Type.parse(result), can_fail, options or {})
        # A host refuses an unknown racer, where Rust gives none.
        return replace(call, doc=re.sub(r" None [^.]*\.", "", doc)) if call.is_always_some else call

    def spell(self, type: Json, generics: dict[str, str]) -> str:
        """A type in Rust's spelling. An `impl Into<T>` is a `T`, and a closure that takes events a `Sink`."""
        [(kind, inner)] = type.items()
        match kind:
            case "primitive":
                return str(inner)
            case "generic":
                return generics.get(inner, str(inner))
            case "borrowed_ref":
                return "&" + "mut " * bool(inner["is_mutable"]) + self.spell(inner["type"], generics)
            case "slice":
                return f"[{self.spell(inner, generics)}]"
            case "array":
                return f"[{self.spell(inner['type'], generics)}; {inner['len']}]"
            case "tuple":
                return f"({', '.join(self.spell(it, generics) for it in inner)})"
            case "resolved_path":
                name = str(inner["path"]).split("::")[-1]
                if name == "Option":
                    return f"Option<{self.spell(arguments_of(inner)[0], generics)}>"
                return str(self.table["aliases"].get(name, name))
            case "impl_trait":
                for trait in (it["trait_bound"]["trait"] for it in inner if "trait_bound" in it):
                    if trait["path"] == "Into":
                        return self.spell(arguments_of(trait)[0], generics)
                    if trait["path"] == "FnMut":
                        return "Sink"
                    if trait["path"].endswith("Iterator") and (items := trait["args"]["angle_bracketed"]["constraints"]):
                        return f"Iterator<{self.spell(items[0]['binding']['equality']['type'], generics)}>"
        return str(kind)


def arguments_of(path: Json) -> list[Json]:
    return [it["type"] for it in path["args"]["angle_bracketed"]["args"] if "type" in it]


def as_pair(field: Field) -> Field:
    pair = Type("Array", Type("f32"), 2)
    return replace(field, type=Type("Option", pair) if field.type.name == "Option" else pair)


def copying(owner: str, name: str, options: Options) -> Call:
    """`Clone`'s two methods, which rustdoc does not list for a derived one."""
    noun, itself = snake(owner).replace("_", " "), Type(owner, is_borrowed=True)
    if name == "clone":
        return Call(owner, name, f"Makes a second {noun} that is the same as the first.", "&self", [], itself, options=options)
    doc = f"Makes the {noun} the same as `source`: a snapshot, or a rollback to one."
    return Call(owner, name, doc, "&mut self", [Field("source", itself)], Type("()"), options=options)


def gather_unions(library: Library) -> None:
    """`Event` and its `EventKind` become one union, and `Command` is one alone."""
    for enum in [it for it in library.enums.values() if any(variant.fields for variant in it.variants)]:
        del library.enums[enum.name]
        outer = library.records.pop(enum.name.removesuffix("Kind"), None)
        if outer:
            common = [it for it in outer.fields if it.name != "kind"]
            library.unions[outer.name] = Union(outer.name, outer.doc, enum, common, outer.options)
        else:
            library.unions[enum.name] = Union(enum.name, enum.doc, replace(enum, name=f"{enum.name}Kind"), [], enum.options)
