//! Roads in space: banking, loops, walls and falls.

mod driving;
mod falls;
mod lines;
mod referee;
mod roads;
mod track;
