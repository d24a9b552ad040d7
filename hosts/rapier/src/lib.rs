//! A car in somebody else's physics: rapier3d's ray-cast vehicle on flat ground.
//!
//! [`Car::motion`] and [`Car::step`] are all the glue that a chicane driver needs. The world has y up, and its
//! ground maps to chicane's plane as (x, -z), which keeps left on the left.

use chicane::{Controls, Motion, Pose};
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

/// The car, alone in a world of its own.
pub struct Car {
    world: PhysicsWorld,
    wheels: DynamicRayCastVehicleController,
}

impl Car {
    /// A car at rest.
    pub fn new(pose: Pose) -> Self {
        let mut world = PhysicsWorld::new();
        world.integration_parameters.dt = TIME_STEP;
        let ground = ColliderBuilder::cuboid(GROUND, 1.0, GROUND);
        world.insert(RigidBodyBuilder::fixed().translation(Vector::NEG_Y), ground);

        let body = RigidBodyBuilder::dynamic()
            .translation(Vector::new(pose.at[0], 0.55, -pose.at[1]))
            .rotation(Vector::Y * pose.facing[1].atan2(pose.facing[0]))
            .can_sleep(false);
        let (chassis, _) =
            world.insert(body, ColliderBuilder::cuboid(LENGTH / 2.0, 0.25, WIDTH / 2.0).mass(MASS));

        let mut wheels = DynamicRayCastVehicleController::new(chassis);
        for (along, friction_slip) in [(1.3, 1.1), (-1.3, 1.4)] {
            let tuning = WheelTuning {
                suspension_stiffness: 40.0,
                suspension_compression: 3.0,
                suspension_damping: 4.0,
                max_suspension_force: 20_000.0,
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
        Self { world, wheels }
    }

    /// What a driver and the referee are told.
    pub fn motion(&self) -> Motion {
        let body = &self.world.bodies[self.wheels.chassis];
        let flat = |vector: Vector| [vector.x, -vector.z];
        Motion::new(flat(body.translation()), flat(body.linvel()), flat(*body.rotation() * Vector::X))
    }

    /// Applies a driver's controls for one step.
    pub fn step(&mut self, controls: Controls) {
        for wheel in self.wheels.wheels_mut() {
            let is_front = wheel.chassis_connection_point_cs.x > 0.0;
            wheel.steering = if is_front { controls.steer * LOCK } else { 0.0 };
            // Rapier ignores the brake of a wheel that has any engine force, and takes it as an impulse.
            wheel.engine_force = if controls.brake > 0.0 { 0.0 } else { controls.throttle * ENGINE / 4.0 };
            wheel.brake = controls.brake * BRAKES / 4.0 * TIME_STEP;
        }
        self.simulate();
    }

    fn simulate(&mut self) {
        let Self { world, wheels } = self;
        let body = &mut world.bodies[wheels.chassis];
        body.apply_impulse(-body.linvel() * body.linvel().length() * AIR * TIME_STEP, false);
        let queries = world.broad_phase.as_query_pipeline_mut(
            world.narrow_phase.query_dispatcher(),
            &mut world.bodies,
            &mut world.colliders,
            QueryFilter::exclude_dynamic(),
        );
        wheels.update_vehicle(TIME_STEP, queries);
        world.step();
    }
}
