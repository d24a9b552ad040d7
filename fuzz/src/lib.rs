//! What the fuzz targets share.

pub mod masks;
pub mod races;
pub mod readers;
pub mod tracks;
