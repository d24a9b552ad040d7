"""The declarations of chicane.h, which cbindgen writes in a plain and regular form."""

import re
from dataclasses import dataclass

from words import snake

COMMENT = r"((?:[ ]*//.*\n)*)"


@dataclass(frozen=True)
class Item:
    """A field or a parameter. Its type has no `Chicane` in front."""

    name: str
    type: str
    pointers: int = 0
    is_const: bool = False
    length: str = ""
    doc: str = ""


@dataclass(frozen=True)
class Function:
    name: str
    result: Item
    parameters: list[Item]
    doc: str


@dataclass(frozen=True)
class Record:
    """A struct, or an enum whose items have their values as types."""

    doc: str
    items: list[Item]

    def find(self, name: str) -> Item | None:
        return next((item for item in self.items if item.name == name), None)


class Header:
    def __init__(self, text: str) -> None:
        def find(pattern: str) -> list[tuple[str, ...]]:
            return re.findall(COMMENT + pattern, text)

        self.constants = [Item(name, value, doc=prose(doc)) for doc, name, value in find(r"#define CHICANE_(\w+) (\d+)")]
        self.handles = {name: prose(doc) for doc, name in find(r"typedef struct Chicane(\w+) Chicane\w+;")}
        self.enums = {
            name: Record(prose(doc), variants(name, body))
            for doc, name, body in find(r"typedef enum Chicane(\w+) \{\n((?:.*\n)*?)\}")
        }
        self.structs = {
            name: Record(prose(doc), [item(field, doc) for doc, field in re.findall(COMMENT + r" +([^/\n]+);", body)])
            for doc, name, body in find(r"typedef struct Chicane(\w+) \{\n((?:.*\n)*?)\}")
        }
        self.functions = [
            Function(name, item(result + name), [item(it) for it in parameters.split(",") if it != "void"], prose(doc))
            for doc, result, name, parameters in find(r"(?m:^)(\w[\w ]*[ *])chicane_(\w+)\(([^)]*)\);")
        ]

    def length(self, field: Item) -> int:
        values = {f"CHICANE_{constant.name}": constant.type for constant in self.constants}
        return int(values.get(field.length, field.length))

    def has_pointers(self, name: str) -> bool:
        fields = self.structs[name].items if name in self.structs else []
        return any(field.pointers or self.has_pointers(field.type) for field in fields)


def prose(comment: str) -> str:
    return " ".join(line.strip().removeprefix("//").strip() for line in comment.splitlines())


def item(declaration: str, comment: str = "") -> Item:
    declaration, _, length = declaration.partition("[")
    words = [word for word in re.findall(r"\w+", declaration) if word not in ("const", "struct", "enum")]
    is_const = declaration.strip().startswith("const")
    return Item(words[1], words[0].removeprefix("Chicane"), declaration.count("*"), is_const, length[:-1], prose(comment))


def variants(enum: str, body: str) -> list[Item]:
    found = re.findall(COMMENT + rf" +CHICANE_{snake(enum).upper()}_(\w+) = (-?\d+),", body)
    return [Item(name, value, doc=prose(doc)) for doc, name, value in found if name != "MAX_ENUM"]
