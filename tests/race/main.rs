//! The referee, through its public API.

mod beams;
mod branches;
mod cases;
mod checker;
mod checker_bounds;
mod crossing;
mod cuts;
mod details;
mod false_alarms;
mod formats;
mod gains;
mod gates;
mod hud;
mod ledger;
mod limits;
mod modes;
mod refusals;
mod resampler;
mod results;
mod saving;
mod scene;
mod time_trial;
mod ways;
