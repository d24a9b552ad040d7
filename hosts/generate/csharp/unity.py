"""A handling as public fields, which Unity can show and save."""

from csharp.spelling import block, spaced, summary
from model import Record, Unsupported
from words import pascal

# For each type: that of the field, what it is in an asset that lacks it, and the way there and back.
FORMS = {
    "f32": ("float", "", "{}", "{}"),
    "bool": ("bool", "", "{}", "{}"),
    "Option<f32>": ("float", " = -1", "{} ?? -1", "{0} < 0 ? (float?)null : {0}"),
    "chicane::Curve": ("float[]", " = Array.Empty<float>()", "{}.ToArray()", "{0}.Length == 0 ? handling.{0} : new FloatArray6({0})"),
}


def handling_data(handling: Record) -> list[str]:
    fields, there, back = [], [], []
    for it in handling.fields:
        if it.type.rust not in FORMS:
            raise Unsupported(f"Unity's handling has no form for `{it.name}`")
        name, (type, initial, taken, given) = pascal(it.name), FORMS[it.type.rust]
        fields.append([*summary(it.doc), f"public {type} {name}{initial};"])
        there.append(f"data.{name} = {taken.format(f'handling.{name}')};")
        back.append(f"handling.{name} = {given.format(name)};")
    of = block("public static HandlingData Of(Handling handling)", ["var data = new HandlingData();", *there, "return data;"])
    to = block("public Handling ToHandling()", ["Handling handling = Handling.Sport();", *back, "return handling;"])
    members = [*fields, [*summary("Takes all of a handling."), *of], [*summary("Gives it back."), *to]]
    doc = summary("A handling as public fields, which Unity can show and save. A negative figure is none.")
    return [*doc, "[Serializable]", *block("public sealed class HandlingData", spaced(members))]
