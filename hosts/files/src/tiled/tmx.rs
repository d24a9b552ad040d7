//! Tiled's XML: maps, templates and tilesets.

use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, XmlVersion};
use serde::de::IgnoredAny;

use super::raw::{Document, Layer, MAX_PROPERTY, Object, Point, Properties, Tileset};
use crate::error::{Error, Result, refuse};
use crate::text::quoted;

/// How deep elements may be nested, so that no file can use up the stack.
const MAX_DEPTH: usize = 64;

pub(super) fn parse(text: &str) -> Result<Document> {
    let mut parser = Parser { reader: Reader::from_str(text), depth: 0, tag_start: 0 };
    parser.reader.config_mut().expand_empty_elements = true;
    parser.document().map_err(|error| {
        let above = text.bytes().take(parser.tag_start as usize).filter(|&byte| byte == b'\n').count();
        error.on_line(above as u64 + 1)
    })
}

struct Parser<'a> {
    reader: Reader<&'a [u8]>,
    depth: usize,
    /// Where the last thing read began, for messages.
    tag_start: u64,
}

impl<'a> Parser<'a> {
    fn next(&mut self) -> Result<Event<'a>> {
        self.tag_start = self.reader.buffer_position();
        self.reader.read_event().map_err(malformed)
    }

    fn document(&mut self) -> Result<Document> {
        let root = loop {
            match self.next()? {
                Event::Start(root) => break root,
                Event::Eof => refuse!("there is no <map> element"),
                _ => {}
            }
        };
        let mut document = Document {
            kind: name(&root).to_owned(),
            orientation: text(&root, "orientation")?.unwrap_or_default(),
            tilewidth: real(&root, "tilewidth")?.unwrap_or_default(),
            tileheight: real(&root, "tileheight")?.unwrap_or_default(),
            objectalignment: text(&root, "objectalignment")?,
            ..Document::default()
        };
        self.children(|parser, tag| {
            match name(tag) {
                "properties" => parser.properties("", &mut document.properties)?,
                "tileset" if document.kind == "template" => document.tileset = Some(parser.tileset(tag)?),
                "tileset" => document.tilesets.push(parser.tileset(tag)?),
                "object" => document.object = Some(parser.object(tag)?),
                _ => document.layers.extend(parser.layer(tag)?),
            }
            Ok(())
        })?;
        Ok(document)
    }

    /// Reads to the end of the open element. `visit` must do the same for each child.
    fn children(&mut self, mut visit: impl FnMut(&mut Self, &BytesStart) -> Result<()>) -> Result<()> {
        self.depth += 1;
        if self.depth > MAX_DEPTH {
            refuse!("elements are nested more than {MAX_DEPTH} deep");
        }
        loop {
            match self.next()? {
                Event::Start(tag) => visit(self, &tag)?,
                Event::End(_) => break,
                Event::Eof => refuse!("the file ends inside an element: it may have been cut short"),
                _ => {}
            }
        }
        self.depth -= 1;
        Ok(())
    }

    fn skip(&mut self) -> Result<()> {
        self.children(|parser, _| parser.skip())
    }

    fn tileset(&mut self, tag: &BytesStart) -> Result<Tileset> {
        let tileset = Tileset {
            firstgid: parsed(tag, "firstgid")?.unwrap_or(1.0),
            source: text(tag, "source")?,
            objectalignment: text(tag, "objectalignment")?,
        };
        self.skip().map(|()| tileset)
    }

    fn layer(&mut self, tag: &BytesStart) -> Result<Option<Layer>> {
        let kind = match name(tag) {
            "layer" => "tilelayer",
            kind @ ("objectgroup" | "group") => kind,
            _ => return self.skip().map(|()| None),
        };
        let mut layer = Layer {
            kind: kind.to_owned(),
            name: text(tag, "name")?.unwrap_or_default(),
            class: text(tag, "class")?.unwrap_or_default(),
            offsetx: real(tag, "offsetx")?.unwrap_or_default(),
            offsety: real(tag, "offsety")?.unwrap_or_default(),
            ..Layer::default()
        };
        self.children(|parser, tag| {
            match name(tag) {
                "properties" => parser.properties("", &mut layer.properties)?,
                "object" => layer.objects.push(parser.object(tag)?),
                _ => layer.layers.extend(parser.layer(tag)?),
            }
            Ok(())
        })?;
        Ok(Some(layer))
    }

    fn object(&mut self, tag: &BytesStart) -> Result<Object> {
        let mut object = Object {
            id: parsed(tag, "id")?,
            name: text(tag, "name")?,
            kind: text(tag, "type")?,
            class: text(tag, "class")?,
            x: real(tag, "x")?.unwrap_or_default(),
            y: real(tag, "y")?.unwrap_or_default(),
            width: real(tag, "width")?,
            height: real(tag, "height")?,
            rotation: real(tag, "rotation")?,
            gid: parsed(tag, "gid")?,
            template: text(tag, "template")?,
            ..Object::default()
        };
        self.children(|parser, tag| {
            match name(tag) {
                "properties" => return parser.properties("", &mut object.properties),
                "point" => object.point = true,
                "ellipse" => object.ellipse = true,
                "capsule" => object.capsule = true,
                "polyline" => object.polyline = Some(points(tag)?),
                "polygon" => object.polygon = Some(points(tag)?),
                "text" => object.text = Some(IgnoredAny),
                _ => {}
            }
            parser.skip()
        })?;
        Ok(object)
    }

    fn properties(&mut self, owner: &str, properties: &mut Properties) -> Result<()> {
        self.children(|parser, tag| {
            let property = owner.to_owned() + &text(tag, "name")?.unwrap_or_default();
            // A reference to another object is stored as a number, but is none.
            if property.len() > MAX_PROPERTY || text(tag, "type")?.is_some_and(|kind| kind == "object") {
                return parser.skip();
            }
            properties.set(&property, &text(tag, "value")?.unwrap_or_default());
            parser.children(|parser, tag| match name(tag) {
                "properties" => parser.properties(&property, properties),
                _ => parser.skip(),
            })
        })
    }
}

fn malformed(why: impl Into<quick_xml::Error>) -> Error {
    let why = why.into();
    Error::new(std::error::Error::source(&why).map_or(why.to_string(), |cause| format!("{why}: {cause}")))
}

fn name<'a>(tag: &'a BytesStart) -> &'a str {
    tag.local_name().into_inner()
}

fn text(tag: &BytesStart, attribute: &str) -> Result<Option<String>> {
    let Some(found) = tag.try_get_attribute(attribute).map_err(malformed)? else { return Ok(None) };
    let value = found.normalized_value(XmlVersion::Implicit1_0).map_err(malformed)?;
    Ok(Some(value.into_owned()))
}

fn parsed(tag: &BytesStart, attribute: &str) -> Result<Option<f64>> {
    let Some(written) = text(tag, attribute)? else { return Ok(None) };
    match written.trim().parse() {
        Ok(number) => Ok(Some(number)),
        Err(_) => refuse!("{attribute}={} is not a number", quoted(&written)),
    }
}

fn real(tag: &BytesStart, attribute: &str) -> Result<Option<f32>> {
    // By way of `f64`, as JSON goes, so that both give the same bits.
    match parsed(tag, attribute)?.map(|number| number as f32) {
        Some(number) if !number.is_finite() => refuse!("{attribute} is not a finite number"),
        number => Ok(number),
    }
}

fn points(tag: &BytesStart) -> Result<Vec<Point>> {
    let point = |pair: &str| {
        let coordinate = |text: &str| text.parse::<f64>().ok().map(|number| number as f32);
        let (x, y) = pair.split_once(',')?;
        Some(Point { x: coordinate(x)?, y: coordinate(y)? })
    };
    let refused = |pair| Error::new(format_args!("{} is not a point such as 12.5,-3", quoted(pair)));
    let written = text(tag, "points")?.unwrap_or_default();
    written.split_whitespace().map(|pair| point(pair).ok_or_else(|| refused(pair))).collect()
}
