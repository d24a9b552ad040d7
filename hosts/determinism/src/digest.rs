//! Folds all that the scene makes into one number.

use chicane::{Event, Line};

#[derive(Default)]
pub struct Digest(u64);

impl Digest {
    /// Each step is a bijection, so one value that differs always changes the result.
    pub fn add(&mut self, value: u64) {
        self.0 = (self.0.rotate_left(23) ^ value).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    }

    pub fn add_line(&mut self, line: &Line<impl AsRef<[u32]>>) {
        for point in line.points() {
            for number in [point.at[0], point.at[1], point.curvature, point.speed] {
                // Adding zero drops the sign of a zero, which targets may disagree on.
                self.add((number + 0.0).to_bits().into());
            }
        }
    }

    pub fn add_event(&mut self, event: &Event) {
        self.add(event.time.seconds().to_bits());
        self.add(event.racer.index() as u64);
        event.kind.name().bytes().for_each(|byte| self.add(byte.into()));
    }

    pub fn finish(self) -> u64 {
        self.0
    }
}
