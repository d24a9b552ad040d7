//! Prints the hash of the scene that has to be the same on every target.
#![no_std]
#![no_main]

use chicane_determinism::{SEED, hash};
use chicane_firmware::{exit, fail};
use semihosting::println;

#[cortex_m_rt::entry]
fn main() -> ! {
    exit(hash(SEED).map(|hash| println!("{hash:016x}")).map_err(fail))
}
