//! Drivers in scenes, through the public API alone.

mod courses;
mod following;
mod obstacles;
mod orders;
mod pace;
mod people;
mod prices;
mod recovery;
mod scene;
mod state;
mod traffic;
mod waypoints;
mod weapons;
