//! Tiled's XML: maps, templates and tilesets.

use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, XmlVersion};
use serde::de::IgnoredAny;

use super::properties::{MAX_PROPERTY, Properties, Property};
use super::raw::{Chunk, Document, Layer, Object, Point};
use super::tileset::{RawTile, RawTiles, RawTileset};
use crate::error::{Error, Result, refuse};
use crate::text::quoted;

/// How deep elements may be nested, so that no file can use up the stack.
const MAX_DEPTH: usize = 64;

const CUT_SHORT: &str = "the file ends inside an element: it may have been cut short";

pub(super) fn document(text: &str) -> Result<Document> {
    parse(text, Parser::document)
}

pub(super) fn tileset(text: &str) -> Result<RawTileset> {
    parse(text, Parser::tileset)
}

fn parse<'a, T>(text: &'a str, read: fn(&mut Parser<'a>, &BytesStart) -> Result<T>) -> Result<T> {
    let mut parser = Parser { reader: Reader::from_str(text), depth: 0, tag_start: 0 };
    parser.reader.config_mut().expand_empty_elements = true;
    parser.root().and_then(|root| read(&mut parser, &root)).map_err(|error| {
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

    fn root(&mut self) -> Result<BytesStart<'a>> {
        loop {
            match self.next()? {
                Event::Start(root) => return Ok(root),
                Event::Eof => refuse!("there is no <map> element"),
                _ => {}
            }
        }
    }

    fn document(&mut self, root: &BytesStart) -> Result<Document> {
        let mut document = Document {
            kind: name(root).to_owned(),
            orientation: text(root, "orientation")?.unwrap_or_default(),
            tilewidth: real(root, "tilewidth")?.unwrap_or_default(),
            tileheight: real(root, "tileheight")?.unwrap_or_default(),
            skewx: real(root, "skewx")?.unwrap_or_default(),
            skewy: real(root, "skewy")?.unwrap_or_default(),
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
                Event::Eof => refuse!("{CUT_SHORT}"),
                _ => {}
            }
        }
        self.depth -= 1;
        Ok(())
    }

    fn skip(&mut self) -> Result<()> {
        self.children(|parser, _| parser.skip())
    }

    fn tileset(&mut self, tag: &BytesStart) -> Result<RawTileset> {
        let [tilewidth, tileheight] = reals(tag, ["tilewidth", "tileheight"])?;
        let mut tileset = RawTileset {
            firstgid: parsed(tag, "firstgid")?.unwrap_or(1.0),
            source: text(tag, "source")?,
            objectalignment: text(tag, "objectalignment")?,
            fillmode: text(tag, "fillmode")?,
            tilewidth,
            tileheight,
            ..RawTileset::default()
        };
        let mut tiles = Vec::new();
        self.children(|parser, tag| {
            match name(tag) {
                "tile" => return parser.tile(tag).map(|tile| tiles.push(tile)),
                "tileoffset" => {
                    tileset.tileoffset = Some(reals(tag, ["x", "y"]).map(|[x, y]| Point { x, y })?)
                }
                _ => {}
            }
            parser.skip()
        })?;
        Ok(RawTileset { tiles: RawTiles::List(tiles), ..tileset })
    }

    fn tile(&mut self, tag: &BytesStart) -> Result<RawTile> {
        let mut tile = RawTile {
            id: parsed(tag, "id")?.unwrap_or_default(),
            kind: text(tag, "type")?,
            class: text(tag, "class")?,
            width: real(tag, "width")?,
            height: real(tag, "height")?,
            ..RawTile::default()
        };
        self.children(|parser, tag| {
            match name(tag) {
                "properties" => return parser.properties("", &mut tile.properties),
                "image" => (tile.imagewidth, tile.imageheight) = (real(tag, "width")?, real(tag, "height")?),
                _ => {}
            }
            parser.skip()
        })?;
        Ok(tile)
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
            width: real(tag, "width")?.unwrap_or_default(),
            height: real(tag, "height")?.unwrap_or_default(),
            ..Layer::default()
        };
        self.children(|parser, tag| {
            match name(tag) {
                "properties" => parser.properties("", &mut layer.properties)?,
                "data" => {
                    (layer.encoding, layer.compression) = (text(tag, "encoding")?, text(tag, "compression")?);
                    layer.data = parser.tiles(Some(&mut layer.chunks))?;
                }
                "object" => layer.objects.push(parser.object(tag)?),
                _ => layer.layers.extend(parser.layer(tag)?),
            }
            Ok(())
        })?;
        Ok(Some(layer))
    }

    /// The text of the open element, with each `<tile>` as a number and a comma.
    fn tiles(&mut self, mut chunks: Option<&mut Vec<Chunk>>) -> Result<String> {
        let mut data = String::new();
        loop {
            match (self.next()?, &mut chunks) {
                (Event::Text(text), _) => data += &text,
                (Event::Start(tag), Some(chunks)) if name(&tag) == "chunk" => {
                    let [x, y, width, height] = reals(&tag, ["x", "y", "width", "height"])?;
                    chunks.push(Chunk { x, y, width, height, data: self.tiles(None)? });
                }
                (Event::Start(tag), _) => {
                    data += &text(&tag, "gid")?.map_or("0,".into(), |gid| gid + ",");
                    self.skip()?;
                }
                (Event::End(_), _) => return Ok(data),
                (Event::Eof, _) => refuse!("{CUT_SHORT}"),
                _ => {}
            }
        }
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
            let [own_name, kind] = [text(tag, "name")?, text(tag, "type")?].map(Option::unwrap_or_default);
            let value =
                Property::new(&kind, text(tag, "propertytype")?.is_some(), text(tag, "value")?.as_deref());
            properties.set(owner, &own_name, value);
            let property = owner.to_owned() + &own_name;
            if property.len() > MAX_PROPERTY {
                return parser.skip();
            }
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

/// 0 for one that is absent.
fn reals<const N: usize>(tag: &BytesStart, attributes: [&str; N]) -> Result<[f32; N]> {
    let mut numbers = [0.0; N];
    for (number, attribute) in numbers.iter_mut().zip(attributes) {
        *number = real(tag, attribute)?.unwrap_or_default();
    }
    Ok(numbers)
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
