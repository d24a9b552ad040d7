//! What every part of a picture shares.

pub const BACKGROUND: &str = "#16221c";
pub const TEXT: &str = "#eef2ee";
pub const FAINT_TEXT: &str = "#93a59a";

/// In pixels.
pub const MARGIN: f32 = 24.0;
