//! A racer's path, thinned as it is driven, so that a long race makes a small picture.

use glam::Vec2;

#[derive(Clone)]
pub struct Trail {
    /// How far the kept points may stray from the true path.
    tolerance: f32,
    /// A teleport starts a new piece. The last point of the last piece is where the racer is.
    pieces: Vec<Vec<[f32; 2]>>,
    /// The way in which the racer left the last point that is kept for good.
    heading: Option<Vec2>,
}

impl Trail {
    pub fn new(tolerance: f32) -> Self {
        Self { tolerance, pieces: Vec::new(), heading: None }
    }

    pub fn add(&mut self, at: [f32; 2], teleported: bool) {
        let Some(piece) = self.pieces.last_mut().filter(|_| !teleported) else {
            self.pieces.push(vec![at, at]);
            self.heading = None;
            return;
        };
        let tip = piece.len() - 1;
        let [kept, last, next] = [piece[tip - 1], piece[tip], at].map(Vec2::from);
        let strays =
            |way: Vec2| way.perp_dot(next - kept).abs() > self.tolerance || way.dot(next - last) < 0.0;
        let start = if self.heading.is_some_and(strays) {
            self.heading = None;
            piece.push(at);
            last
        } else {
            piece[tip] = at;
            kept
        };
        if self.heading.is_none() && start.distance(next) > self.tolerance {
            self.heading = (next - start).try_normalize();
        }
    }

    pub fn pieces(&self) -> &[Vec<[f32; 2]>] {
        &self.pieces
    }
}

#[cfg(test)]
mod tests {
    use super::Trail;

    #[test]
    fn corners_turnings_and_teleports_are_kept() {
        let mut trail = Trail::new(0.1);
        (0..=10).for_each(|x| trail.add([x as f32, 0.0], false));
        (1..=5).chain([4, 3]).for_each(|y| trail.add([10.0, y as f32], false));
        (0..3).for_each(|x| trail.add([x as f32, 9.0], x == 0));
        let first = vec![[0.0, 0.0], [10.0, 0.0], [10.0, 5.0], [10.0, 3.0]];
        assert_eq!(trail.pieces(), [first, vec![[0.0, 9.0], [2.0, 9.0]]]);
    }
}
