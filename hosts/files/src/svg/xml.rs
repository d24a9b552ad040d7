//! A drawing's XML, within limits that keep its parser quick and its stack shallow.

use quick_xml::events::Event;
use usvg::roxmltree::{Document, ParsingOptions};

use crate::error::{Error, Result, refuse};
use crate::kind::xml_events;

/// The parsers recurse, keep every element, and compare each of its attributes with every other.
pub(super) const MAX_DEPTH: usize = 64;
const MAX_NODES: u32 = 200_000;
const MAX_ATTRIBUTES: usize = 256;
/// The most bytes that entities could stand for.
const MAX_ENTITY_BYTES: usize = 128 << 20;
/// The parser follows at most so many entities from within one.
const NESTED_ENTITIES: usize = 256;

pub(super) fn parse(text: &str) -> Result<Document<'_>> {
    let mut depth = 0usize;
    for event in xml_events(text) {
        depth += usize::from(matches!(event, Event::Start(_)));
        match event {
            _ if depth > MAX_DEPTH => refuse!("elements are nested more than {MAX_DEPTH} deep"),
            Event::End(_) => depth = depth.saturating_sub(1),
            Event::Start(tag) | Event::Empty(tag)
                if tag.attributes().with_checks(false).nth(MAX_ATTRIBUTES).is_some() =>
            {
                refuse!("an element has more attributes than the limit of {MAX_ATTRIBUTES}")
            }
            Event::DocType(entities) => vet_entities(&entities.into_inner(), text.matches('&').count())?,
            _ => {}
        }
    }
    let options = ParsingOptions { allow_dtd: true, nodes_limit: MAX_NODES, ..ParsingOptions::default() };
    Document::parse_with_options(text, options)
        .map_err(|why| Error::new(format_args!("this is no sound SVG: {why}")))
}

/// Illustrator keeps namespaces and styles in entities.
fn vet_entities(declarations: &str, references: usize) -> Result<()> {
    if declarations.split('<').skip(1).any(|rest| !rest.starts_with(['!', '?'])) {
        refuse!("an entity holds elements, which is not read: save the drawing as plain SVG");
    }
    let nested = if declarations.contains('&') { NESTED_ENTITIES } else { 1 };
    if declarations.len().saturating_mul(references).saturating_mul(nested) > MAX_ENTITY_BYTES {
        refuse!("its entities could expand beyond the limit of {} MiB", MAX_ENTITY_BYTES >> 20);
    }
    Ok(())
}
