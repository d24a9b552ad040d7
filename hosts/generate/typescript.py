"""The TypeScript half of the JavaScript package: types, codecs, and the calls as base classes."""

import re

from model import Field, Library, Type, Union, Unsupported
from wire import WireCall, WireRecord
from words import camel, comment, snake

# The type and the codec of each value that has no fields.
SCALARS = {
    **dict.fromkeys(("f32", "f64", "Time"), ("number", "real")),
    **dict.fromkeys(("u32", "usize"), ("number", "whole")),
    **dict.fromkeys(("Concern", "Message"), ("string", "text")),
    "Hash": ("string", "hash"),
    "bool": ("boolean", "flag"),
    "i32": ("number", "integer"),
    "u8": ("number", "wholeUpTo(0xff)"),
    "u16": ("number", "wholeUpTo(0xffff)"),
    "u64": ("number", "seed"),
    "RacerId": ("RacerId", "racerId"),
    "Vec2": ("Vec2", "pair"),
    "Vec3": ("Vec3", "triple"),
    "Curve": ("Curve", "curve"),
}
# The DOM has an Event of its own.
RENAMED = {"Event": "RaceEvent"}


def doc(text: str, indent: str = "") -> list[str]:
    text = re.sub(r"`(\w+::)?([a-z]\w*)`", lambda code: f"`{(code[1] or '').replace('::', '.')}{camel(code[2])}`", text)
    text = re.sub(r"\bNone\b", "Null", text)
    lines = comment(" *", text, indent)
    return [f"{indent}/**", *lines, f"{indent} */"] if len(lines) > 1 else [f"{indent}/** {text} */"] * bool(text)


class Writer:
    def __init__(self, library: Library, records: list[WireRecord]) -> None:
        self.library, self.records = library, {it.record.name: it for it in records}
        # A track is given as track JSON, whose keys are in snake case.
        self.in_track_json = set(library.reach("Layout"))

    def is_partial(self, it: WireRecord) -> bool:
        """Whether its interface marks the fields that may be left out."""
        return it.is_given and not it.record.options.get("mostly_read")

    def type(self, type: Type, is_given: bool, scope: str = "") -> str:
        if type.item:
            item = self.type(type.item, is_given, scope)
            if type.name == "Option":
                return f"{item} | null"
            if type.name == "Array":
                return f"readonly [{', '.join([item] * type.length)}]"
            return f"{'readonly ' * is_given}{f'({item})' if ' ' in item else item}[]"
        if type.name in SCALARS:
            name = "number | bigint" if type.name == "u64" and is_given else SCALARS[type.name][0]
            return scope * name[0].isupper() + name
        if type.name not in {*self.records, *self.library.enums, *self.library.unions}:
            raise Unsupported(f"JavaScript has no form for {type}")
        name, record = scope + RENAMED.get(type.name, type.name), self.records.get(type.name)
        if record and record.is_given and self.is_partial(record) != is_given:
            return f"{'Partial' if is_given else 'Required'}<{name}>"
        return name

    def codec(self, type: Type, scope: str = "") -> str:
        if type.name == "Array":
            return f"c.{'pairOf(' if type.length == 2 else f'listOf({type.length}, '}{self.codec(type.inner, scope)})"
        if type.item:
            return f"c.{'nullable' if type.name == 'Option' else 'list'}({self.codec(type.item, scope)})"
        return f"c.{SCALARS[type.name][1]}" if type.name in SCALARS else scope + camel(type.name)

    def rows(self, it: WireRecord) -> list[tuple[str, Field, bool]]:
        """The key of each field, and whether it is required. A flattened field gives its own in its place."""
        rows = []
        for field in it.fields:
            if field.name == it.record.options.get("js_flattened"):
                rows += self.rows(self.records[field.type.name])
            else:
                key = field.name if it.record.name in self.in_track_json else camel(field.name)
                rows.append((key, field, field.name in it.required or not it.is_given))
        return rows

    def interface(self, it: WireRecord) -> list[str]:
        lines = [*doc(it.record.doc), f"export interface {it.record.name} {{"]
        for key, field, is_required in self.rows(it):
            mark = "?" if self.is_partial(it) and not is_required else ""
            type = self.type(field.type, self.is_partial(it) or bool(it.record.options.get("mostly_read")))
            lines += [*doc(field.doc, "  "), f"  {key}{mark}: {type};"]
        return [*lines, "}", ""]

    def members(self, fields: list[Field], indent: str) -> list[str]:
        return [line for it in fields for line in [*doc(it.doc, indent), f"{indent}{camel(it.name)}: {self.type(it.type, False)};"]]

    def union(self, it: Union) -> list[str]:
        details, kind = f"{it.name}Details", it.kinds.name
        lines = [*doc(f"What each kind of {snake(it.name)} tells."), f"export interface {details} {{"]
        for variant in it.kinds.variants:
            head = f"  {snake(variant.name)}:"
            lines += [*doc(variant.doc, "  "), *([f"{head} {{", *self.members(variant.fields, "    "), "  };"] if variant.fields else [f"{head} object;"])]
        lines += ["}", "", f"export type {kind} = keyof {details};", "", *doc(f"{it.doc} Narrow it by its `kind`.")]
        lines += [f"export type {RENAMED.get(it.name, it.name)}<Kind extends {kind} = {kind}> = {{", "  [Each in Kind]: {", "    kind: Each;"]
        return [*lines, *self.members(it.common, "    "), f"  }} & {details}[Each];", "}[Kind];", ""]

    def types(self) -> list[str]:
        lines = ['import type { Curve, RacerId, Vec2, Vec3 } from "../values.js";', "", "export type { Curve, RacerId, Vec2, Vec3 };", ""]
        for enum in self.library.enums.values():
            variants = [line for it in enum.variants for line in [*doc(it.doc, "  "), f'  | "{snake(it.name)}"']]
            lines += [*doc(enum.doc), f"export type {enum.name} =", *variants[:-1], variants[-1] + ";", ""]
        lines += [line for it in self.records.values() for line in self.interface(it)]
        return lines + [line for it in self.library.unions.values() for line in self.union(it)]

    def record_codec(self, it: WireRecord) -> list[str]:
        name, noun = camel(it.record.name), snake(it.record.name).replace("_", " ")
        lines = [f"export const {name}Fields = {{"]
        for key, field, is_required in self.rows(it):
            codec = self.codec(field.type)
            if it.record.options.get("js_any_number"):
                codec = re.sub(r"c\.(real|pair|triple)", lambda plain: f"c.any{plain[1].capitalize()}", codec)
            wrapper = "defaultedOption" if field.type.name == "Option" else "defaulted"
            lines.append(f"  {key}: {codec if is_required else f'c.{wrapper}({codec})'},")
        noun = noun if noun.endswith("s") else f"{'an' if noun[0] in 'aeiou' else 'a'} {noun}"
        return [*lines, "};", f'export const {name} = c.record<t.{it.record.name}>("{noun}", {name}Fields);', ""]

    def codecs(self) -> list[str]:
        def listed(fields: list[Field]) -> str:
            return "{" + ",".join(f" {camel(it.name)}: {self.codec(it.type)}" for it in fields) + " " * bool(fields) + "}"

        lines = ['import * as c from "../codec.js";', 'import type * as t from "./types.js";', ""]
        for enum in self.library.enums.values():
            names = ", ".join(f'"{snake(it.name)}"' for it in enum.variants)
            lines.append(f"export const {camel(enum.name)} = c.choice<t.{enum.name}>({names});")
        # A constant has to come after those that it uses.
        for it in sorted(self.records.values(), key=self.depth):
            lines += self.record_codec(it)
        for union in self.library.unions.values():
            lines.append(f"export const {camel(union.name)} = c.union<t.{RENAMED.get(union.name, union.name)}>({listed(union.common)}, {{")
            lines += [*(f"  {snake(it.name)}: {listed(it.fields)}," for it in union.kinds.variants), "});", ""]
        return lines

    def depth(self, it: WireRecord) -> int:
        return 1 + max((self.depth(self.records[field.type.leaf]) for field in it.fields if field.type.leaf in self.records), default=0)

    def method(self, it: WireCall, is_constant: bool) -> list[str]:
        parameters, checks, arguments, encoded = [], [], [], []
        for one in it.parameters:
            name, type = camel(one.name), one.type
            if not it.crosses_as_is(self.library, type):
                default = " = {}" if type.name in self.records and self.records[type.name].record.options.get("may_be_left_out") else ""
                parameters.append(f"{name}: {self.type(type, True, 't.')}{default}")
                encoded.append(f'["{name}", {self.codec(type, "codecs.")}, {name}]')
            elif type.item:
                parameters.append(f"{name}: {'Uint8Array' if type.leaf == 'u8' else 'readonly Line[]'}")
                arguments.append(f"c.checkedBytes({name})" if type.leaf == "u8" else f"rawLines({name})")
            else:
                parameters.append(f"{name}: {type.name}")
                checks.append(f'const raw{type.name} = rawOf("{name}", {name}, glue.{type.name}, "a {type.name}");')
                arguments.append(f"raw{type.name}")
        if encoded:
            checks.append(f"const wire = c.encodeAll({', '.join(encoded)});")
        value = f"{'raw(this)' if it.holder else 'wasm()'}.{it.export}({', '.join(arguments + ['wire'] * bool(encoded))})"
        if it.result.name == "()":
            result, work = "void", f"{value};"
        elif it.call.name == "save":
            result, work = "Uint8Array", f"return {value};"
        elif self.library.is_handle(it.result.name):
            result, work = it.result.name, f"return adopt({it.result.name}, {value});"
        else:
            result, value = self.type(it.result, False, "t."), f"c.decode({self.codec(it.result, 'codecs.')}, {value})"
            if is_constant and not parameters:
                result, value = "readonly " * it.result.is_sequence + result, f'remembered(this, "{it.export}", () => {value})'
            work = f"return {value};"
        head = f"  {camel(it.call.name)}({', '.join(parameters)}): {result} {{"
        return [*doc(it.call.doc, "  "), head, *(f"    {line}" for line in [*checks, work]), "  }" + "," * (not it.holder), ""]

    def module(self, name: str, calls: list[WireCall]) -> list[str]:
        """The calls of one class. A record's are an object of the record's name."""
        first, options = calls[0], self.library.table["js_classes"].get(name, {})
        methods = [line for it in calls for line in self.method(it, options.get("is_constant", False))][:-1]
        base = options.get("extends", "Handle")
        if first.holder:
            raw = f'const raw = (handle: object): glue.{first.holder} => rawOf("{camel(first.call.owner)}", handle, glue.{first.holder}, "a {first.call.owner}");'
            body = [raw, "", f"export abstract class {name}Calls extends {base} {{", *methods, "}"]
        else:
            body = [f"export type {name} = t.{name};", "", f"export const {name} = {{", *methods, "};"]
        code = re.sub(r'(?s)/\*\*.*?\*/|"[^"\n]*"', "", "\n".join(body))
        given = {it.result.name for it in calls} | {base}
        classes = [it for it in dict.fromkeys([base, *self.library.table["handles"]]) if it not in (name, "Handle") and re.search(rf"(?<![.\w]){it}\b", code)]
        imports = {
            r"\bc\.": 'import * as c from "../codec.js";',
            r"\bcodecs\.": 'import * as codecs from "./codecs.js";',
            r"\bt\.": 'import type * as t from "./types.js";',
            r"\bglue\.": f'import * as glue from "../wasm/{"tools" if options.get("is_tool") else "chicane"}.js";',
            r"\bwasm\(": 'import { wasm } from "../init.js";',
            r"\brawLines\(": 'import { rawLines } from "../line.js";',
            **{rf"\b{it}\b": f'import {{ {it} }} from "../handle.js";' for it in ("adopt", "Handle", "rawOf", "remembered")},
        }
        lines = [line for pattern, line in imports.items() if re.search(pattern, code)]
        lines += [f'import {"" if it in given else "type "}{{ {it} }} from "../{file_of(it)}.js";' for it in classes]
        return [*lines, "", *body]

    def modules(self, calls: list[WireCall]) -> dict[str, list[str]]:
        """By file name. What a field and a sim have of their race, and a sim of its field, is a class of its own."""
        classes: dict[str, list[WireCall]] = {}
        for it in calls:
            is_shared = f"{it.call.owner}View" in self.library.table["js_classes"] and not it.call.options.get("own")
            classes.setdefault(it.call.owner + "View" * is_shared, []).append(it)
        return {file_of(name): self.module(name, own) for name, own in classes.items()}


def file_of(name: str) -> str:
    return snake(name).replace("_", "-")
