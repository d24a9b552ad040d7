//! The other files that a map names: templates, and tilesets where they happen to be there.

use std::collections::HashMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use super::properties::Properties;
use super::raw::{Document, Object};
use super::tileset::{RawTileset, Tileset, Tilesets};
use crate::error::{Error, Result, refuse};
use crate::source::{self, MAX_TRACK_BYTES};
use crate::text::quoted;

/// The most files that one map may name.
const MAX_FILES: usize = 4096;

#[derive(Default)]
pub(super) struct Template {
    pub object: Object,
    pub properties: Rc<Properties>,
    /// Of its tile, if it is one.
    pub tilesets: Tilesets,
}

pub(super) struct Linked<'a> {
    folder: Option<&'a Path>,
    templates: HashMap<String, Result<Rc<Template>>>,
    tilesets: HashMap<PathBuf, Option<Rc<Tileset>>>,
    /// All the files together keep to the limits of one.
    bytes_left: u64,
    files_left: usize,
}

impl<'a> Linked<'a> {
    pub fn new(folder: Option<&'a Path>) -> Self {
        Self {
            folder,
            templates: HashMap::new(),
            tilesets: HashMap::new(),
            bytes_left: MAX_TRACK_BYTES,
            files_left: MAX_FILES,
        }
    }

    pub fn template(&mut self, name: &str) -> Result<Rc<Template>> {
        if let Some(known) = self.templates.get(name) {
            return known.clone();
        }
        let advice = "put it where the map says, or export the map with \"Detach templates\"";
        let unread =
            |why: Error| Error::new(format_args!("the template {} {}: {advice}", quoted(name), why.cause()));
        let template = self.read_template(name).map_err(unread).map(Rc::new);
        self.templates.insert(name.to_owned(), template.clone());
        template
    }

    fn read_template(&mut self, name: &str) -> Result<Template> {
        let Some(folder) = self.folder else { refuse!("is out of reach of a map in memory") };
        let path = joined(folder, name);
        let document = self.read(&path, Document::parse)?;
        let Some(mut object) = document.object else { refuse!("holds no object") };
        let tilesets = self.tilesets_from(path.parent(), document.tileset);
        Ok(Template {
            properties: Rc::new(std::mem::take(&mut object.properties).typed(&object.propertytypes)),
            object,
            tilesets,
        })
    }

    pub fn tilesets(&mut self, named: Vec<RawTileset>) -> Tilesets {
        self.tilesets_from(self.folder, named)
    }

    fn tilesets_from(
        &mut self,
        folder: Option<&Path>,
        named: impl IntoIterator<Item = RawTileset>,
    ) -> Tilesets {
        let find = |raw: RawTileset| {
            let path = folder.zip(raw.source.as_ref()).map(|(folder, name)| joined(folder, name));
            let first = raw.firstgid as u32;
            (first, path.and_then(|path| self.tileset(path)).unwrap_or_else(|| Tileset::new(raw).into()))
        };
        Tilesets::new(named.into_iter().map(find).collect())
    }

    fn tileset(&mut self, path: PathBuf) -> Option<Rc<Tileset>> {
        if let Some(known) = self.tilesets.get(&path) {
            return known.clone();
        }
        let tileset = self.read(&path, RawTileset::parse).ok().map(|raw| Rc::new(Tileset::new(raw)));
        self.tilesets.insert(path, tileset.clone());
        tileset
    }

    fn read<T>(&mut self, path: &Path, parse: fn(&str) -> Result<T>) -> Result<T> {
        // A device or a pipe might never end.
        let Some(file) = fs::metadata(path).ok().filter(|file| file.is_file() && file.len() > 0) else {
            refuse!("is missing");
        };
        if self.files_left == 0 || file.len() > self.bytes_left {
            refuse!("is beyond the limit of {MAX_FILES} linked files and {} MiB", MAX_TRACK_BYTES >> 20);
        }
        self.files_left -= 1;
        self.bytes_left -= file.len();
        // A map may name any file, so nothing of what it holds goes into a message.
        source::parse_file(path, MAX_TRACK_BYTES, |bytes| parse(&source::decode(bytes, MAX_TRACK_BYTES)?))
            .map_err(|why| Error::new(format_args!("cannot be read ({})", why.place().unwrap_or("at all"))))
    }
}

fn joined(folder: &Path, name: &str) -> PathBuf {
    folder.join(name.replace('\\', "/"))
}
