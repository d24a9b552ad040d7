//! The speeds from which a round sets out: those of the passes, a little inside the limits.

use super::station::{Station, Stations};
use super::vehicle::speed_unit;
use crate::geometry::root;
use crate::handling::Handling;
use crate::line::passes::{self, Footing, Leg, Profile};

/// The share of the highest squared speeds that is guessed.
const HEADROOM: f64 = 0.9;
/// The share of the highest squared speed at its second point that stands for rest at an open line's first.
const REST: f32 = 1e-3;

pub(super) fn guess_speeds(stations: &mut Stations<'_>, handling: &Handling, spacing: f32) {
    let mut path = Path { stations, speed_unit: speed_unit(handling, spacing) };
    for index in 0..path.points() {
        let is_start = path.stations.before(index).is_none();
        let ceiling =
            if is_start { root(REST * handling.acceleration * spacing) } else { handling.top_speed };
        let footing = path.footing(index);
        path.set_speed(
            index,
            handling.steering_speed(footing.curvature, footing.corner_speed(handling, ceiling)),
        );
    }
    passes::accelerate(&mut path, handling);
    passes::brake(&mut path, handling);
    (0..stations.len()).for_each(|index| stations.update(index, |station| station.squared_speed *= HEADROOM));
}

/// The stations as the passes see them, in the host's units.
struct Path<'a, 'b> {
    stations: &'a mut Stations<'b>,
    speed_unit: f64,
}

impl Path<'_, '_> {
    fn footing(&self, index: usize) -> Footing {
        let Station { grip, ground, .. } = self.stations.get(index);
        let curvature =
            ground.distortion.true_curvature((self.stations.bend(index).1 / self.stations.unit) as f32);
        Footing { curvature, grip, relief: ground.relief }
    }
}

impl Profile for Path<'_, '_> {
    fn points(&self) -> usize {
        self.stations.len()
    }

    fn is_closed(&self) -> bool {
        self.stations.closed
    }

    fn leg(&self, from: usize, to: usize) -> Leg {
        let length = self.stations.get(from).at().distance(self.stations.get(to).at()) * self.stations.unit;
        let length = length as f32 / self.stations.get(from).ground.distortion.scale;
        Leg { length, straight: 0.0, from: self.footing(from), to: self.footing(to) }
    }

    fn speed(&self, point: usize) -> f32 {
        (libm::sqrt(self.stations.get(point).squared_speed) * self.speed_unit) as f32
    }

    fn set_speed(&mut self, point: usize, speed: f32) {
        let speed = f64::from(speed) / self.speed_unit;
        self.stations.update(point, |station| station.squared_speed = speed * speed);
    }
}
