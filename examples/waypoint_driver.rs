//! A driver on a route that a designer set out by hand. It prints its speed at each waypoint for one lap.

use chicane::{Driver, Ground, Layout, LinePlan, Situation, Style, Vehicle, VehicleKind, Waypoint};

const TIME_STEP: f32 = 1.0 / 60.0;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let route = [
        Waypoint::new([0.0, 0.0]),
        Waypoint::new([200.0, 0.0]).speed(12.0), // the driver brakes so as to arrive at this speed
        Waypoint::new([200.0, 80.0]).speed(15.0).radius(15.0), // and here turns in 15 m early
        Waypoint::new([40.0, 140.0]),            // with no speed, it takes what the corner allows
        Waypoint::new([-120.0, 100.0]),
        Waypoint::new([-120.0, 0.0]),
    ];
    let routes = [&route[..]];
    let layout = Layout::circuit().routes(&routes).width(16.0);
    let track = layout.build(vec![0; layout.words()])?;

    let mut car = Vehicle::new(VehicleKind::Sport); // your game has its own
    car.place([10.0, 0.0], [1.0, 0.0])?;
    let (handling, plan) = (car.handling(), LinePlan::route(0));
    let lines = [plan.build(&track, &handling, vec![0; plan.words(&track, &handling)])?];
    let mut driver = Driver::new(handling, Style::default().aggression(0.4).jitter(0.5), 7)?;

    let mut waypoint = 1;
    while waypoint != 0 {
        let decision = driver.drive(&track, &lines, &Situation::new(car.motion(), TIME_STEP));
        car.step(decision.controls, Ground::ROAD, TIME_STEP)?;

        if let Some(next) = decision.waypoint.filter(|&next| next != waypoint) {
            let [x, y] = car.motion().velocity;
            println!("waypoint {waypoint}: {:.1} m/s", x.hypot(y));
            waypoint = next;
        }
    }
    Ok(())
}
