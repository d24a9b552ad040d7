"""Names and comments."""

import re
import textwrap

WIDTH = 110
NOTICE = "Generated from the library by hosts/generate. Do not edit: run `.ci/api --write`."


def snake(name: str) -> str:
    return re.sub(r"(?<!^)(?=[A-Z])", "_", name).lower()


def pascal(name: str) -> str:
    return "".join(word.capitalize() for word in name.split("_"))


def camel(name: str) -> str:
    return name[0].lower() + (pascal(name) if "_" in name else name)[1:]


def count_of(items: str) -> str:
    """The name of a list's count: `gate_count` for `gates`."""
    return re.sub(r"(?<=ch)es$|s$", "", items) + "_count"


def prose(rustdoc: str | None) -> str:
    """One paragraph, with no links, examples, tables or sections."""
    text = re.split(r"(?m)^(?:```|# |\||\[.*\]: )", rustdoc or "")[0]
    text = re.sub(r"\[([^\[\]]+)\]\([^)]*\)|\[(`[^`]+`)\]", lambda link: link[1] or link[2], text)
    return " ".join(text.replace("`None`", "none").split())


def comment(mark: str, text: str, indent: str = "") -> list[str]:
    lead = f"{indent}{mark} "
    return textwrap.wrap(text, WIDTH, initial_indent=lead, subsequent_indent=lead, break_on_hyphens=False)
