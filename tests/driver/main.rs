//! Drivers in scenes, through the public API alone.

mod courses;
mod following;
mod obstacles;
mod pace;
mod recovery;
mod scene;
mod state;
mod traffic;
mod waypoints;
mod weapons;
