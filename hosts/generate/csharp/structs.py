"""Enums and structs. A struct with pointers becomes a class that owns what they lead to, and pins it for a call."""

from csharp.header import Header, Item, Record
from csharp.spelling import RENAMED, block, from_raw, public_type, raw_type, spaced, summary, to_raw
from words import count_of, pascal

PRIVATE = ("hint",)


def enum(name: str, record: Record) -> list[str]:
    variants = [[*summary(item.doc), f"{pascal(item.name)} = {item.type},"] for item in record.items]
    return [*summary(record.doc), *block(f"public enum {name}", spaced(variants))]


def struct(header: Header, name: str, methods: list[list[str]]) -> list[str]:
    record, attribute = header.structs[name], f'[CStruct("Chicane{name}")]'
    fields = [field(header, item) for item in record.items]
    if not header.has_pointers(name):
        members = [fields, *(accessor(header, record, item, "this.") for item in shown(record)), *methods]
        return [*summary(record.doc), attribute, *block(f"public unsafe partial struct {RENAMED.get(name, name)}", spaced(members))]
    accessors = [accessor(header, record, item, "raw.") for item in shown(record)]
    members = [[f"private Raw{name} raw;"], copier(header, name), *accessors, *methods, pinner(header, name)]
    return spaced([
        [attribute, *block(f"internal unsafe struct Raw{name}", fields)],
        [*summary(record.doc), *block(f"public sealed unsafe partial class {name}", spaced(members))],
    ])


def member_names(record: Record) -> set[str]:
    return {pascal(item.name) for item in shown(record)}


def counter(record: Record, item: Item) -> Item | None:
    return record.find(count_of(item.name)) if item.pointers else None


def shown(record: Record) -> list[Item]:
    counts = [counter(record, item) for item in record.items]
    flags = [record.find(f"has_{item.name}") for item in record.items]
    return [item for item in record.items if item not in counts + flags and item.name not in PRIVATE]


def field(header: Header, item: Item) -> str:
    if not item.length:
        return f"internal {raw_type(header, item)} {item.name};"
    if item.name in PRIVATE or item.type == "char":
        return f"internal fixed {raw_type(header, item)} {item.name}[{header.length(item)}];"
    return f"internal {array_type(header, item)} {item.name};"


def array_type(header: Header, item: Item) -> str:
    return f"{pascal(public_type(header, item))}Array{header.length(item)}"


def arrays(header: Header) -> list[list[str]]:
    """A value type for each kind of array that a struct holds."""
    fields = [item for record in header.structs.values() for item in record.items]
    kinds = {array_type(header, it): it for it in fields if it.length and it.name not in PRIVATE and it.type != "char"}
    made = []
    for name, item in kinds.items():
        kind, length = public_type(header, item), header.length(item)
        members = [
            [f"private {kind} {', '.join(f'item{index}' for index in range(length))};"],
            [*summary(f"From exactly {length} items."), *block(f"public {name}(params {kind}[] items) : this()", [
                f'if (items.Length != {length}) throw new ArgumentException("expected {length} items", nameof(items));',
                f"for (int index = 0; index < {length}; index++) this[index] = items[index];",
            ])],
            [*summary("Its items."), *block(f"public {kind}[] ToArray()", [
                f"fixed ({kind}* first = &item0) return new Span<{kind}>(first, {length}).ToArray();",
            ])],
            [*summary("How many items it has."), f"public int Length => {length};"],
            [*summary("One of them."), *block(f"public {kind} this[int index]", [
                f"get {{ fixed ({kind}* first = &item0) return new Span<{kind}>(first, {length})[index]; }}",
                f"set {{ fixed ({kind}* first = &item0) new Span<{kind}>(first, {length})[index] = value; }}",
            ])],
        ]
        made.append([*summary(f"{length} values, held in place."), *block(f"public unsafe struct {name}", spaced(members))])
    return made


def accessor(header: Header, record: Record, item: Item, holder: str) -> list[str]:
    name, place, kind = pascal(item.name), holder + item.name, public_type(header, item)
    flag = record.find(f"has_{item.name}")
    doc = summary(item.doc)
    if counter(record, item):
        return [*doc, f"public ReadOnlyMemory<{kind}> {name} {{ get; set; }}"]
    if item.type == "char":
        return [*doc, f"public string {name} {{ get {{ fixed (byte* text = {place}) return Native.Text(text); }} }}"]
    kind, value = array_type(header, item) if item.length else kind, from_raw(header, item, place)
    if not flag:
        return [*doc, f"public {kind} {name} {{ get => {value}; set => {place} = {to_raw(item, 'value')}; }}"]
    return [*doc, *block(f"public {kind}? {name}", [
        f"get => {holder}{flag.name} != 0 ? {value} : ({kind}?)null;",
        f"set => ({place}, {holder}{flag.name}) = ({to_raw(item, 'value.GetValueOrDefault()')}, {to_raw(flag, 'value.HasValue')});",
    ])]


def copier(header: Header, name: str) -> list[str]:
    record, lines = header.structs[name], ["this.raw = raw;"]
    for item in record.items:
        count, target, source = counter(record, item), pascal(item.name), f"raw.{item.name}"
        if count and not header.has_pointers(item.type):
            lines.append(f"{target} = new ReadOnlySpan<{public_type(header, item)}>({source}, (int)raw.{count.name}).ToArray();")
    return block(f"internal {name}(Raw{name} raw)", lines)


def pinner(header: Header, name: str) -> list[str]:
    record, lines = header.structs[name], ["var pinned = raw;"]
    for item in (item for item in record.items if item.pointers):
        count, source = counter(record, item), pascal(item.name)
        if header.has_pointers(item.type):
            source = f"Array.ConvertAll({source}.ToArray(), item => item.Pin(Pins.Current))"
            lines.append(f"pinned.{item.name} = pins.Hold<Raw{item.type}>({source});")
        else:
            lines.append(f"pinned.{item.name} = pins.Hold({source});")
        if count:
            lines.append(f"pinned.{count.name} = {to_raw(count, pascal(item.name) + '.Length')};")
    return block(f"internal Raw{name} Pin(Pins pins)", [*lines, "return pinned;"])
