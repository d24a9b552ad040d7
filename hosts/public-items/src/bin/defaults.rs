//! Prints the default settings, a record to a line. Rustdoc does not show them, and Godot's properties start from them.

use chicane::{Rules, Style, Weapon};

fn main() {
    println!("{:?}\n{:?}\n{:?}", Rules::default(), Style::default(), Weapon::new(0.0, 0.0));
}
