//! What a game needs in order to run.

mod driver;
mod events;
mod field;
mod line;
mod race;
mod recording;
mod resampler;
mod track;
mod vehicle;
