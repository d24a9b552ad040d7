//! The sim, and the neighbour finder that it shares with other hosts.

mod collisions;
mod field;
mod finder;
mod going;
mod players;
mod racing;
mod respawns;
mod saving;
mod scene;
mod walls;
mod weapons;
