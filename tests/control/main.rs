//! Race control: players that follow a script, drivers that obey by themselves, and a series.

mod cautions;
mod drivers;
mod pits;
mod scene;
mod series;
mod starts;
