//! What a designer called an element, from the ways in which editors save that.

use usvg::roxmltree::Node;

const INKSCAPE: &str = "http://www.inkscape.org/namespaces/inkscape";
const AFFINITY: &str = "http://www.serif.com/";
/// Bytes. Anything longer is no name.
const MAX_NAME: usize = 200;

/// The one that its editor shows first.
pub(super) fn of(node: Node) -> Vec<String> {
    let id = node.attribute("id").filter(|id| id.len() <= MAX_NAME);
    let title = node.first_element_child().filter(|it| it.has_tag_name("title")).and_then(|it| it.text());
    let labels =
        [node.attribute((INKSCAPE, "label")), node.attribute((AFFINITY, "id")), node.attribute("data-name")];
    let labels = labels.into_iter().flatten().map(String::from);
    let names = labels.chain(id.map(unescaped)).chain(id.into_iter().chain(title).map(String::from));
    names.filter(|name| (1..=MAX_NAME).contains(&name.len())).collect()
}

/// Without the number that Illustrator (`road_1_`) or Figma (`road_2`) adds to a name that is taken.
pub(super) fn unnumbered(name: &str) -> Option<&str> {
    let (stem, number) = name.strip_suffix('_').unwrap_or(name).rsplit_once('_')?;
    number.bytes().all(|digit| digit.is_ascii_digit()).then_some(stem)
}

/// Illustrator writes `_x5F_` for an underscore, and Figma writes each byte of UTF-8 as a letter.
fn unescaped(id: &str) -> String {
    let (mut name, mut rest) = (String::new(), id);
    while let Some((before, after)) = rest.split_once("_x") {
        let escape = after.split_once('_').filter(|(code, _)| code.len() >= 2);
        let letter = |(code, after)| Some((char::from_u32(u32::from_str_radix(code, 16).ok()?)?, after));
        name += before;
        if let Some((letter, after)) = escape.and_then(letter) {
            name.push(letter);
            rest = after;
        } else {
            name += "_x";
            rest = after;
        }
    }
    name += rest;
    let bytes: Option<Vec<u8>> = name.chars().map(|letter| letter.try_into().ok()).collect();
    bytes.and_then(|bytes| String::from_utf8(bytes).ok()).unwrap_or(name)
}
