//! The referee, through its public API.

mod beams;
mod branches;
mod cases;
mod checker;
mod checker_bounds;
mod crossing;
mod details;
mod false_alarms;
mod gates;
mod hud;
mod modes;
mod refusals;
mod resampler;
mod saving;
mod scene;
mod time_trial;
