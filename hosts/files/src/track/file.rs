//! A track with its names.

use chicane::{Knot, Track};

use crate::{Backdrop, Origin};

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
    /// Where on the earth it is, if its file says. Its traces and lines are read with the same one.
    pub origin: Option<Origin>,
    /// The picture that it was read from, if any.
    pub backdrop: Option<Backdrop>,
    /// What the reader assumed or left out.
    pub warnings: Vec<String>,
    /// What the road was sampled from, to be written in its place.
    pub(crate) spline: Vec<Knot>,
}

impl TrackFile {
    /// A track that was built in code, to be written.
    pub fn new(name: impl Into<String>, track: Track<Vec<u32>>) -> Self {
        let route_names = vec![String::new(); track.route_count()];
        Self {
            track,
            name: name.into(),
            route_names,
            y_down: false,
            origin: None,
            backdrop: None,
            warnings: Vec::new(),
            spline: Vec::new(),
        }
    }
}
