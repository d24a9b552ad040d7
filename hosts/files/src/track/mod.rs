//! Tracks, from whichever kind of file holds one.

mod circuit;
pub(crate) mod draft;
pub(crate) mod json;

use std::path::Path;

use chicane::Track;

use crate::error::{Error, Result};
use crate::text::{self, MAX_TRACK_BYTES};
use crate::{ReadOptions, tiled};

/// A track, and what its file says besides.
///
/// ```
/// use chicane_files::{ReadOptions, TrackFile};
///
/// let csv = b"x_m,y_m,w_tr_right_m,w_tr_left_m\n0,0,5,5\n100,0,5,5\n100,80,5,5\n-60,80,5,5\n-60,0,5,5\n";
/// let file = TrackFile::parse(csv, &ReadOptions::default())?;
/// assert_eq!(file.track.length(), 480.0);
///
/// let again = TrackFile::parse(file.to_json().as_bytes(), &ReadOptions::default())?;
/// assert_eq!(again.track.id(), file.track.id());
/// # Ok::<(), chicane_files::Error>(())
/// ```
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct TrackFile {
    /// Built and ready to race on.
    pub track: Track<Vec<u32>>,
    /// The track's own name, or else its file's. Pass it through [`plain`](crate::plain) to show it.
    pub name: String,
    /// The name of each route, which may be empty.
    pub route_names: Vec<String>,
    /// Whether y points down in pictures of it, as it does in Tiled.
    pub y_down: bool,
    /// What the reader assumed or left out.
    pub warnings: Vec<String>,
}

impl TrackFile {
    /// A track that was built in code, to be written.
    pub fn new(name: impl Into<String>, track: Track<Vec<u32>>) -> Self {
        let route_names = vec![String::new(); track.route_count()];
        Self { track, name: name.into(), route_names, y_down: false, warnings: Vec::new() }
    }

    /// Reads track JSON, a circuit CSV or a Tiled map. What the file holds decides, not its extension.
    ///
    /// # Errors
    /// The file cannot be read, or as for [`parse`](Self::parse).
    pub fn read(path: impl AsRef<Path>, options: &ReadOptions) -> Result<Self> {
        let path = path.as_ref();
        let mut file = text::parse_file(path, MAX_TRACK_BYTES, |bytes| parse(bytes, path.parent(), options))?;
        if file.name.is_empty() {
            file.name = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
        }
        Ok(file)
    }

    /// Reads a track from memory. No file is opened, so a Tiled map's templates are out of reach.
    ///
    /// # Errors
    /// The text is malformed, a map is ambiguous, or what it holds makes no track.
    pub fn parse(bytes: &[u8], options: &ReadOptions) -> Result<Self> {
        parse(bytes, None, options)
    }

    /// The track as track JSON, derived gates included.
    pub fn to_json(&self) -> String {
        json::write(self)
    }
}

fn parse(bytes: &[u8], folder: Option<&Path>, options: &ReadOptions) -> Result<TrackFile> {
    options.check()?;
    let text = json::without_remarks(text::decode(bytes, MAX_TRACK_BYTES)?);
    let mut draft = match text.trim_start().bytes().next() {
        Some(b'<') => return tiled::read(&text, folder, options),
        Some(b'{' | b'[') if json::is_tiled(&text)? => return tiled::read(&text, folder, options),
        Some(b'{' | b'[') => json::read(&text)?.scaled(options.scale),
        _ => circuit::read(&text, options.scale)?,
    };
    if options.names_layers() {
        draft.warnings.push("this is no Tiled map, so the layers and the order given are not used".into());
    }
    draft.closed = options.closed.unwrap_or(draft.closed);
    draft.width = options.width.map(|width| (width * options.scale) as f32).or(draft.width);
    draft.finish(Error::new)
}
