//! The sim, and the neighbour finder that it shares with other hosts.

mod finder;
