//! The scenes that both benchmarks measure, and the baselines that chicane's referee is held against.

pub mod circuit;
pub mod referees;
pub mod replay;
pub mod scene;
