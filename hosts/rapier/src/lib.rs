//! Cars in somebody else's physics: rapier3d's ray-cast vehicle, on flat ground or on a road in space.
//!
//! [`World::motion`], [`World::drive`] and [`World::place`] are all the glue that chicane needs. The world has y up,
//! and maps to chicane's space as (x, -z, y), which keeps left on the left.

use chicane::{Controls, Motion, Pose, Track};
use rapier3d::control::{DynamicRayCastVehicleController, WheelTuning};
use rapier3d::prelude::*;

/// Seconds in a step of the physics.
pub const TIME_STEP: f32 = 1.0 / 60.0;
/// Metres from nose to tail.
pub const LENGTH: f32 = 4.2;
/// Metres from side to side.
pub const WIDTH: f32 = 1.8;

const MASS: f32 = 1200.0;
/// Newtons, from all four wheels together.
const ENGINE: f32 = 6000.0;
const BRAKES: f32 = 11_000.0;
/// Newtons for each unit of speed squared.
const AIR: f32 = 1.6;
/// Radians at full lock.
const LOCK: f32 = 0.5;
/// Metres from the origin to the ground's edge.
const GROUND: f32 = 8000.0;
/// Metres from the ground to the centre of a car that is put there.
const DROP_HEIGHT: f32 = 0.55;
/// Metres between the rows of a road's mesh, and the strips across it, which keep a twisted road smooth.
const MESH_STEP: f32 = 0.5;
const MESH_STRIPS: u32 = 8;

fn to_chicane(vector: Vector) -> [f32; 3] {
    [vector.x, -vector.z, vector.y]
}

fn to_rapier([x, y, z]: [f32; 3]) -> Vector {
    Vector::new(x, z, -y)
}

/// How hard a car's springs are, as a multiple of a road car's. A loop presses it down with many times its weight.
#[derive(Clone, Copy)]
pub struct Springs(pub f32);

/// Cars, and what they drive on.
pub struct World {
    physics: PhysicsWorld,
    cars: Vec<DynamicRayCastVehicleController>,
}

impl World {
    fn of(ground: ColliderBuilder) -> Self {
        let mut physics = PhysicsWorld::new();
        physics.integration_parameters.dt = TIME_STEP;
        physics.insert(RigidBodyBuilder::fixed(), ground);
        Self { physics, cars: Vec::new() }
    }

    /// Level ground at height 0.
    pub fn flat() -> Self {
        Self::of(ColliderBuilder::cuboid(GROUND, 1.0, GROUND).translation(Vector::NEG_Y))
    }

    /// A track's main road, with nothing beside it or under it.
    ///
    /// # Panics
    /// If it has no road.
    pub fn road(track: &Track<Vec<u32>>) -> Self {
        let (rows, columns) = ((track.length() / MESH_STEP) as u32, MESH_STRIPS + 1);
        let vertices = (0..=rows).flat_map(|row| {
            let section = track.section(track.length() * row as f32 / rows as f32);
            let offset = move |column| {
                (section.left + section.right) * column as f32 / MESH_STRIPS as f32 - section.right
            };
            (0..columns).map(move |column| to_rapier(section.beside_in_space(offset(column))))
        });
        let corners = (0..rows * columns).filter(|corner| corner % columns != MESH_STRIPS);
        let triangles =
            corners.flat_map(|at| [[at, at + columns, at + 1], [at + 1, at + columns, at + columns + 1]]);
        Self::of(
            ColliderBuilder::trimesh(vertices.collect(), triangles.collect()).expect("a road has a surface"),
        )
    }

    /// Adds a car at rest. Cars are numbered from 0.
    pub fn add_car(&mut self, pose: Pose, Springs(springs): Springs) {
        let hull = ColliderBuilder::cuboid(LENGTH / 2.0, 0.25, WIDTH / 2.0).mass(MASS);
        let (chassis, _) = self.physics.insert(RigidBodyBuilder::dynamic().can_sleep(false), hull);
        let mut wheels = DynamicRayCastVehicleController::new(chassis);
        for (along, friction_slip) in [(1.3, 1.1), (-1.3, 1.4)] {
            let tuning = WheelTuning {
                suspension_stiffness: 40.0 * springs,
                suspension_compression: 3.0 * springs.sqrt(),
                suspension_damping: 4.0 * springs.sqrt(),
                max_suspension_force: 20_000.0 * springs,
                friction_slip,
                ..WheelTuning::default()
            };
            for across in [-0.8, 0.8] {
                wheels.add_wheel(
                    Vector::new(along, 0.0, across),
                    Vector::NEG_Y,
                    Vector::Z,
                    0.3,
                    0.3,
                    &tuning,
                );
            }
        }
        self.cars.push(wheels);
        self.place(self.cars.len() - 1, pose);
    }

    /// Puts a car at rest, lying as the pose says.
    pub fn place(&mut self, car: usize, pose: Pose) {
        let [at, nose, up] = [[pose.at[0], pose.at[1], pose.z], pose.nose(), pose.up].map(to_rapier);
        let body = &mut self.physics.bodies[self.cars[car].chassis];
        body.set_translation(at + up * DROP_HEIGHT, true);
        body.set_rotation(Rotation::from_rotation_axes(nose, up, nose.cross(up)), true);
        body.set_linvel(Vector::ZERO, true);
        body.set_angvel(Vector::ZERO, true);
    }

    /// What a driver and the referee are told.
    pub fn motion(&self, car: usize) -> Motion {
        let body = &self.physics.bodies[self.cars[car].chassis];
        let [nose, up] = [Vector::X, Vector::Y].map(|axis| to_chicane(*body.rotation() * axis));
        Motion::in_space(to_chicane(body.translation()), to_chicane(body.linvel()), nose, up)
    }

    /// Applies a driver's controls, from the next step on.
    pub fn drive(&mut self, car: usize, controls: Controls) {
        for wheel in self.cars[car].wheels_mut() {
            let is_front = wheel.chassis_connection_point_cs.x > 0.0;
            wheel.steering = if is_front { controls.steer * LOCK } else { 0.0 };
            // Rapier ignores the brake of a wheel that has any engine force, and takes it as an impulse.
            wheel.engine_force = if controls.brake > 0.0 { 0.0 } else { controls.throttle * ENGINE / 4.0 };
            wheel.brake = controls.brake * BRAKES / 4.0 * TIME_STEP;
        }
    }

    /// One step of the physics.
    pub fn step(&mut self) {
        let Self { physics, cars } = self;
        for wheels in cars {
            let body = &mut physics.bodies[wheels.chassis];
            body.apply_impulse(-body.linvel() * body.linvel().length() * AIR * TIME_STEP, false);
            let queries = physics.broad_phase.as_query_pipeline_mut(
                physics.narrow_phase.query_dispatcher(),
                &mut physics.bodies,
                &mut physics.colliders,
                QueryFilter::exclude_dynamic(),
            );
            wheels.update_vehicle(TIME_STEP, queries);
        }
        physics.step();
    }
}

/// A road car, alone on level ground.
pub struct Car(World);

impl Car {
    /// A car at rest.
    pub fn new(pose: Pose) -> Self {
        let mut world = World::flat();
        world.add_car(pose, Springs(1.0));
        Self(world)
    }

    /// What a driver and the referee are told.
    pub fn motion(&self) -> Motion {
        self.0.motion(0)
    }

    /// Applies a driver's controls for one step.
    pub fn step(&mut self, controls: Controls) {
        self.0.drive(0, controls);
        self.0.step();
    }
}
