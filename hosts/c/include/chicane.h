// chicane: race logic for any game engine.
//
// Results   A call that can fail returns a ChicaneResult. Unless that is CHICANE_RESULT_OK, no handle has changed,
//           and chicane_error_message says why.
// Structs   Start each from its constructor, then set fields. Leave `reserved` zero: later releases put new fields
//           there, so no size or offset ever changes. A field `x` with a `has_x` counts only where that is true.
//           Enums may gain values.
// Pointers  Each is null or valid, and a list has as many items as its count says. Null is an error, except for an
//           empty list and where noted. No pointer is kept after a call. What a call writes to must not overlap its
//           other arguments.
// Lists     A call that fills a list or a buffer always sets the count to what there is. Pass NULL and a capacity of
//           0 to ask for just that.
// Handles   Free each once, in any order, when no call is using it. Only making a handle allocates.
// Threads   Any number may read a handle. A call that meets another changing it gives CHICANE_RESULT_BUSY.
// Units     Lengths are in any unit, times in seconds. Left is the turn from +x toward +y.

#ifndef CHICANE_H
#define CHICANE_H

// Made by cbindgen from hosts/c/src. To change it, edit the source and run `.ci/c --bless`.

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// How many factors a curve has: at rest, and at each fifth of the top speed.
#define CHICANE_CURVE_KNOTS 6

// The most gates that a track can have, its branches' included.
#define CHICANE_MAX_GATES 4096

// The most pickups that a track can have.
#define CHICANE_MAX_PICKUPS 128

// The most sectors that a lap can have.
#define CHICANE_MAX_SECTORS 6

// The most lines that a driver can choose from.
#define CHICANE_MAX_LINES 32

// The most points that a candidate has.
#define CHICANE_MAX_CANDIDATE_POINTS 16

// A driver reads this many neighbours at most.
#define CHICANE_MAX_NEIGHBOURS 8

// A driver reads this many hazards at most, and as many prizes.
#define CHICANE_MAX_HAZARDS 16

// The most hazards of the host's that one step of a field takes, and the most prizes.
#define CHICANE_MAX_PROPS 512

// The most racers that a race can hold.
#define CHICANE_MAX_RACERS 256

// The most reports that one step takes.
#define CHICANE_MAX_REPORTS 1024

// How a call went.
typedef enum ChicaneResult {
    // It did what was asked.
    CHICANE_RESULT_OK = 0,
    // A pointer that is needed is null.
    CHICANE_RESULT_NULL_POINTER = 1,
    // A count is larger than any list can be, or than the call takes.
    CHICANE_RESULT_BAD_SIZE = 2,
    // A value is out of range, or names a racer, gate or route that does not exist.
    CHICANE_RESULT_BAD_ARGUMENT = 3,
    // The list or buffer to fill is too short. The count says how long it has to be.
    CHICANE_RESULT_BUFFER_TOO_SMALL = 4,
    // The layout is no track.
    CHICANE_RESULT_BAD_TRACK = 5,
    // The handle or the saved bytes belong to another track.
    CHICANE_RESULT_WRONG_TRACK = 6,
    // The race or the recording has no more room.
    CHICANE_RESULT_FULL = 7,
    // The call does not suit the present state, as when a racer would join a race that is over.
    CHICANE_RESULT_REFUSED = 8,
    // The saved bytes are damaged, cut short or of something else.
    CHICANE_RESULT_CORRUPT = 9,
    // The saved bytes are from a later release.
    CHICANE_RESULT_UNKNOWN_VERSION = 10,
    // Another call is using the handle: on another thread, or the one whose callback this is.
    CHICANE_RESULT_BUSY = 11,
    // A bug in chicane. A handle that the call was changing can only be freed.
    CHICANE_RESULT_PANIC = 12,
    // A checker found that an invariant broke. The tick was taken all the same.
    CHICANE_RESULT_BROKEN = 13,
    // Never given. It makes room in the type for later values.
    CHICANE_RESULT_MAX_ENUM = 2147483647,
} ChicaneResult;

// How much a finding matters.
typedef enum ChicaneSeverity {
    // Worth knowing, and true of many good tracks.
    CHICANE_SEVERITY_NOTE = 0,
    // It may spoil a race.
    CHICANE_SEVERITY_RISK = 1,
    // Honest driving will go wrong here.
    CHICANE_SEVERITY_FAULT = 2,
    // Never given. It makes room in the type for later values.
    CHICANE_SEVERITY_MAX_ENUM = 2147483647,
} ChicaneSeverity;

// What a driver is busy with.
typedef enum ChicaneMode {
    // Holding the brake until the start, and for its reaction time after.
    CHICANE_MODE_WAITING = 0,
    // On its line, with nothing in the way.
    CHICANE_MODE_RACING = 1,
    // Held up by a racer ahead.
    CHICANE_MODE_FOLLOWING = 2,
    // Pulling out to pass, or alongside.
    CHICANE_MODE_PASSING = 3,
    // Covering the inside of the next corner.
    CHICANE_MODE_DEFENDING = 4,
    // Steering round a hazard or a stopped racer.
    CHICANE_MODE_AVOIDING = 5,
    // Swerving for a prize or a boost pad.
    CHICANE_MODE_COLLECTING = 6,
    // Stopping, because the road is shut or it has no line.
    CHICANE_MODE_BLOCKED = 7,
    // Getting back to the road, or turning round on it.
    CHICANE_MODE_REJOINING = 8,
    // Going back for a missed gate.
    CHICANE_MODE_RETURNING = 9,
    // Backing out of trouble.
    CHICANE_MODE_REVERSING = 10,
    // Stunned or in the air, or given a situation that makes no sense.
    CHICANE_MODE_HELPLESS = 11,
    // Past the finish or at the end of its route, and keeping out of the way.
    CHICANE_MODE_FINISHED = 12,
    // Letting by a racer that is lapping it.
    CHICANE_MODE_YIELDING = 13,
    // On the branch that it was ordered down.
    CHICANE_MODE_PITTING = 14,
    // Standing where it was ordered to.
    CHICANE_MODE_STOPPED = 15,
    // It has given up twice at one place, so the road is most likely shut there. It goes on trying.
    CHICANE_MODE_STRANDED = 16,
    // Never given. It makes room in the type for later values.
    CHICANE_MODE_MAX_ENUM = 2147483647,
} ChicaneMode;

// Steering for a vehicle that has keys in place of a wheel. The values are those of `steer`.
typedef enum ChicaneTurn {
    // From +y toward +x.
    CHICANE_TURN_RIGHT = -1,
    // No key.
    CHICANE_TURN_STRAIGHT = 0,
    // From +x toward +y.
    CHICANE_TURN_LEFT = 1,
    // Never given. It makes room in the type for later values.
    CHICANE_TURN_MAX_ENUM = 2147483647,
} ChicaneTurn;

// What an event was. Each names the fields of `ChicaneEvent` that it sets; the others are zero.
typedef enum ChicaneEventKind {
    // The countdown has ended.
    CHICANE_EVENT_KIND_START = 0,
    // It took a `gate`, start and finish included, at a `split`.
    CHICANE_EVENT_KIND_GATE = 1,
    // It backed through a `gate` that it had taken, and has to take it again.
    CHICANE_EVENT_KIND_UNDONE_GATE = 2,
    // It passed the due `gate` by.
    CHICANE_EVENT_KIND_MISSED_GATE = 3,
    // It left out a `gate` on a shortcut that the rules allow.
    CHICANE_EVENT_KIND_SKIPPED_GATE = 4,
    // It completed a `lap` in a `lap_time`, which may be `valid`, its `best` and the `overall_best`.
    CHICANE_EVENT_KIND_LAP = 5,
    // Its race has ended with a `race_time`, a `chrono` and `beat_record`, perhaps `estimated`.
    CHICANE_EVENT_KIND_FINISH = 6,
    // Its place has changed `from` one `to` another.
    CHICANE_EVENT_KIND_PLACE = 7,
    // Its `place` can no longer change. Sets `won` and `dead_heat` too.
    CHICANE_EVENT_KIND_FINAL_PLACE = 8,
    // It has been losing ground for about a second.
    CHICANE_EVENT_KIND_WRONG_WAY = 9,
    // It is gaining ground again.
    CHICANE_EVENT_KIND_RIGHT_WAY = 10,
    // It collected a `pickup`, which has a `tag`.
    CHICANE_EVENT_KIND_PICKUP = 11,
    // It was last in a round of an elimination race.
    CHICANE_EVENT_KIND_ELIMINATED = 12,
    // The host or the time limit took it out.
    CHICANE_EVENT_KIND_RETIRED = 13,
    // In a sim: it ran into an `other` racer, or with none into an obstacle, at a closing `speed`.
    CHICANE_EVENT_KIND_CONTACT = 14,
    // It went beyond the track limits. In a field with none: its centre left the road.
    CHICANE_EVENT_KIND_OFF_ROAD = 15,
    // In a field: it was put back on the road.
    CHICANE_EVENT_KIND_RESPAWN = 16,
    // In a field: it fired a shot, at an `other` racer if its driver aimed.
    CHICANE_EVENT_KIND_FIRE = 17,
    // In a sim: the shot of an `other` racer hit it.
    CHICANE_EVENT_KIND_HIT = 18,
    // In a field: its driver finds no way on at a `distance` along the road. It is retired next.
    CHICANE_EVENT_KIND_STRANDED = 19,
    // Under track limits: it is on the road again.
    CHICANE_EVENT_KIND_BACK_ON_ROAD = 20,
    // Under track limits: it has a `penalty` for a `gain` off the road.
    CHICANE_EVENT_KIND_PENALTY = 21,
    // It completed a `sector` in a `sector_time`, which may be its `best` and the `overall_best`.
    CHICANE_EVENT_KIND_SECTOR = 22,
    // An `other` racer is about to lap it.
    CHICANE_EVENT_KIND_BLUE_FLAG = 23,
    // Never given. It makes room in the type for later values.
    CHICANE_EVENT_KIND_MAX_ENUM = 2147483647,
} ChicaneEventKind;

// What the host is to do with a vehicle on the next tick.
typedef enum ChicaneCommandKind {
    // Keep it still: on the grid, or parked after its race.
    CHICANE_COMMAND_KIND_HOLD = 0,
    // The player drives.
    CHICANE_COMMAND_KIND_PLAYER = 1,
    // Apply the `controls`.
    CHICANE_COMMAND_KIND_DRIVE = 2,
    // Put it at the `pose`, at rest. The command stands until it is there, or the host refuses the pose.
    CHICANE_COMMAND_KIND_PLACE = 3,
    // Never given. It keeps the type at 32 bits.
    CHICANE_COMMAND_KIND_MAX_ENUM = 2147483647,
} ChicaneCommandKind;

// A limiter on the ideal speed, in proportion to place: the leader's is the strongest.
typedef enum ChicaneDifficulty {
    // The strongest limiter.
    CHICANE_DIFFICULTY_EASY = 0,
    // A weaker one.
    CHICANE_DIFFICULTY_MEDIUM = 1,
    // None.
    CHICANE_DIFFICULTY_HARD = 2,
} ChicaneDifficulty;

// When racers other than the leader finish.
typedef enum ChicaneFinish {
    // Everyone drives every lap.
    CHICANE_FINISH_DISTANCE = 0,
    // Once the first racer has done the distance, everyone finishes at the end of the lap that they are on.
    CHICANE_FINISH_FLAG = 1,
} ChicaneFinish;

// Something that is true of every fair race, whoever referees it.
typedef enum ChicaneInvariant {
    // Places are 1 to n.
    CHICANE_INVARIANT_PLACES = 0,
    // The order agrees with progress and results.
    CHICANE_INVARIANT_ORDER = 1,
    // A place is final once the race is run, and then never changes.
    CHICANE_INVARIANT_FINAL_PLACE = 2,
    // Laps never fall, and a race that has ended stays so.
    CHICANE_INVARIANT_NO_GOING_BACK = 3,
    // A racer finishes at the distance or the flag.
    CHICANE_INVARIANT_FINISH = 4,
    // No lap counts without every required gate.
    CHICANE_INVARIANT_LAP_NEEDS_GATES = 5,
    // Progress stops at a gate that was not crossed.
    CHICANE_INVARIANT_PROGRESS_NEEDS_GATES = 6,
    // A crossing of the due gate or the last one counts.
    CHICANE_INVARIANT_CROSSINGS_COUNT = 7,
    // A gate is taken at the instant at which it is crossed.
    CHICANE_INVARIANT_CROSSING_TIME = 8,
    // Lap times add up.
    CHICANE_INVARIANT_LAP_TIMES_ADD_UP = 9,
    // A racer's clocks keep time.
    CHICANE_INVARIANT_CLOCKS = 10,
    // Events are in order of time.
    CHICANE_INVARIANT_EVENT_ORDER = 11,
    // Events agree with the standings.
    CHICANE_INVARIANT_EVENTS_AGREE = 12,
    // Leaving the road is seen, and an invalid lap stays invalid.
    CHICANE_INVARIANT_TRACK_LIMITS = 13,
} ChicaneInvariant;

// What racers are ranked by.
typedef enum ChicaneRanking {
    // Laps and gates, and then the distance along the road.
    CHICANE_RANKING_ROAD = 0,
    // Laps and gates, and then the distance straight from the last gate. Driving away from the course fools it.
    CHICANE_RANKING_GATE = 1,
    // The best valid lap, as in qualifying.
    CHICANE_RANKING_BEST_LAP = 2,
} ChicaneRanking;

// Whether a racer is in the race.
typedef enum ChicaneStatus {
    // The countdown is running.
    CHICANE_STATUS_WAITING = 0,
    // Under way.
    CHICANE_STATUS_RACING = 1,
    // It took the finish.
    CHICANE_STATUS_FINISHED = 2,
    // The host or the time limit took it out.
    CHICANE_STATUS_RETIRED = 3,
    // It was last in a round of an elimination race.
    CHICANE_STATUS_ELIMINATED = 4,
} ChicaneStatus;

// How a timed race ends.
typedef enum ChicaneTimeUp {
    // The flag falls, and everyone finishes the lap that they are on.
    CHICANE_TIME_UP_FLAG = 0,
    // The flag falls when the leader next completes a lap.
    CHICANE_TIME_UP_LEADER_FIRST = 1,
    // Everyone stops. They rank by laps, and then by their time at the end of the last of those.
    CHICANE_TIME_UP_STOP_BY_TIME = 2,
    // Everyone stops. They rank by laps, and then by how far they have got.
    CHICANE_TIME_UP_STOP_BY_PROGRESS = 3,
} ChicaneTimeUp;

// A kind of reference vehicle.
typedef enum ChicaneVehicleKind {
    // Goes where its wheels point, inside a friction circle.
    CHICANE_VEHICLE_KIND_SPORT = 0,
    // Its tyres slip, and it runs wide under power.
    CHICANE_VEHICLE_KIND_FWD = 1,
    // Its tail steps out under power.
    CHICANE_VEHICLE_KIND_RWD = 2,
    // Half of its engine is at each axle.
    CHICANE_VEHICLE_KIND_AWD = 3,
    // Its rudder sets a rate of turn, and its hull drifts.
    CHICANE_VEHICLE_KIND_BOAT = 4,
} ChicaneVehicleKind;

// Watches a race, and gives `CHICANE_RESULT_BROKEN` for a tick in which an invariant breaks.
typedef struct ChicaneChecker ChicaneChecker;

// A computer opponent.
typedef struct ChicaneDriver ChicaneDriver;

// The referee, the drivers and all that joins them. On each tick, carry out every racer's command, run your
// physics, and step the field with where that left the vehicles.
typedef struct ChicaneField ChicaneField;

// A path for drivers to follow, with an ideal speed at each point. It never changes.
typedef struct ChicaneLine ChicaneLine;

// Keeps racers in their order round the road, and gives each driver its few neighbours in constant time. It
// depends on the latest distances alone, so a rollback only has to update it again.
typedef struct ChicaneNeighbourFinder ChicaneNeighbourFinder;

// The work on a line, for a game that spreads it over frames.
typedef struct ChicaneOptimiser ChicaneOptimiser;

// The referee of a race. Racers are numbered from 0 in order of entry. Calls that take a track refuse any but the
// one that the race began on.
typedef struct ChicaneRace ChicaneRace;

// Where one racer was over time.
typedef struct ChicaneRecording ChicaneRecording;

// Turns one racer's samples, at whatever times, into a position for each tick: for a variable frame time.
typedef struct ChicaneResampler ChicaneResampler;

// Drives any vehicle on flat, empty ground for up to five minutes, and measures its handling.
typedef struct ChicaneShakedown ChicaneShakedown;

// A race of reference vehicles, each with a driver or a player: referee, drivers and physics in one step.
typedef struct ChicaneSim ChicaneSim;

// A validated course, which never changes. Gates are numbered from 0 along the main course, and then on through
// each branch.
typedef struct ChicaneTrack ChicaneTrack;

// A reference vehicle on a plane. It knows nothing of tracks or of other vehicles.
typedef struct ChicaneVehicle ChicaneVehicle;

// The finer points of a handling. None of them depends on the unit of length.
typedef struct ChicaneHandlingDetail {
    // The most forward acceleration that the tyres take, over the grip.
    float traction;
    // The same for the brakes.
    float brake_traction;
    // Seconds before a control has any effect.
    float delay;
    // The part of `lag` by which its path trails its nose.
    float drift;
    // Steering up to this much does nothing.
    float dead_zone;
    // Beyond the dead zone, the lock goes as the steering to this power.
    float steer_exponent;
    // Factors on `grip`.
    float grip_curve[CHICANE_CURVE_KNOTS];
    // Factors on `acceleration`.
    float acceleration_curve[CHICANE_CURVE_KNOTS];
    // Factors on `braking`.
    float braking_curve[CHICANE_CURVE_KNOTS];
    // Factors on `rolling`.
    float rolling_curve[CHICANE_CURVE_KNOTS];
    // Factors on how sharply it turns at full lock.
    float turning_curve[CHICANE_CURVE_KNOTS];
    // Factors on `lag`.
    float lag_curve[CHICANE_CURVE_KNOTS];
    // Factors on `drift`.
    float drift_curve[CHICANE_CURVE_KNOTS];
    // Whether its steering is all or nothing.
    bool keys;
    // If not, it is 1.
    bool has_traction;
    // If not, it is 1.
    bool has_brake_traction;
    // If not, it is all of the lag for a vehicle with a `turn_rate`, and else nothing.
    bool has_drift;
    // If not, it is 1.
    bool has_steer_exponent;
    uint64_t reserved[16];
} ChicaneHandlingDetail;

// What a vehicle can do. Lines and drivers plan by it.
typedef struct ChicaneHandling {
    // From nose to tail.
    float length;
    // From side to side.
    float width;
    // The most acceleration that the tyres give, in any direction.
    float grip;
    // The most that the engine gives.
    float acceleration;
    // The most deceleration that the brakes give.
    float braking;
    // The highest speed.
    float top_speed;
    // Deceleration over speed squared.
    float drag;
    // The radius of the tightest turn at low speed.
    float turn_radius;
    // Seconds that the steering takes from centre to full lock.
    float steer_time;
    // Seconds by which the bend of its path trails the steering.
    float lag;
    // Radians a second at full lock.
    float turn_rate;
    // Whether it is steered by rate of turn. If not, full lock turns on `turn_radius`.
    bool has_turn_rate;
    // The rest of what a shakedown measures, or null for a plain car. Keep it for as long as you use this handling.
    const struct ChicaneHandlingDetail *detail;
    // Deceleration with no pedal down, on top of `drag`.
    float rolling;
    // How far from a path it gets when driven at its limit.
    float stray;
    // The acceleration of gravity: 0 for a vehicle that feels no hills.
    float gravity;
    // If not, it is guessed from the width and the lag.
    bool has_stray;
    // If not, it is guessed from the grip.
    bool has_gravity;
    uint64_t reserved[1];
} ChicaneHandling;

// A point or a direction on the plane.
typedef struct ChicaneVec2 {
    // The first axis.
    float x;
    // The second axis, which is to the left of the first.
    float y;
} ChicaneVec2;

// Where a vehicle is and how it is moving.
typedef struct ChicaneMotion {
    // Of its centre.
    struct ChicaneVec2 position;
    // Units a second.
    struct ChicaneVec2 velocity;
    // Where its nose points, as a unit vector.
    struct ChicaneVec2 facing;
    // Above the plane.
    float height;
    // For a game that has levels.
    bool has_height;
    uint64_t reserved[2];
} ChicaneMotion;

// Pedals and steering.
typedef struct ChicaneControls {
    // From -1 to 1; negative reverses.
    float throttle;
    // From 0 to 1.
    float brake;
    // From -1 to 1; positive is left.
    float steer;
    uint64_t reserved[2];
} ChicaneControls;

// How far one racer is behind another.
typedef struct ChicaneGap {
    // Along the road.
    double distance;
    // How long ago the one in front was where the other is.
    double seconds;
    // Whole laps of a circuit.
    int32_t laps;
    uint32_t reserved[1];
} ChicaneGap;

// One racer's situation. A game with a lap counter of its own fills one in for its drivers.
typedef struct ChicaneStanding {
    // A `ChicaneStatus`.
    uint32_t status;
    // From 1.
    uint32_t place;
    // How many racers there are.
    uint32_t field;
    // The lap to show, from 1 to the last.
    uint32_t lap;
    // Laps completed.
    uint32_t laps;
    // Laps to complete, this one included.
    uint32_t laps_left;
    // The next gate that it has to take.
    uint32_t due_gate;
    // Whether it passed that gate by, and has to go back.
    bool missed_gate;
    // Whether it is losing ground.
    bool wrong_way;
    // False in practice, and in a timed race until the flag falls.
    bool has_laps_left;
    // False once its race has ended.
    bool has_due_gate;
    // Distance along the road from the start line, over all laps. Negative behind the line.
    double progress;
    // To the racer in first place.
    struct ChicaneGap gap_to_leader;
    // To the racer one place ahead.
    struct ChicaneGap gap_ahead;
    // From the racer one place behind.
    struct ChicaneGap gap_behind;
    // False for the leader.
    bool has_gap_to_leader;
    // False for the leader.
    bool has_gap_ahead;
    // False where nobody behind is still in the race.
    bool has_gap_behind;
    // Who is about to lap it.
    uint64_t blue_flag;
    // Whether it is shown a blue flag.
    bool has_blue_flag;
    // Whether it is beyond the track limits.
    bool off_road;
    uint64_t reserved[3];
} ChicaneStanding;

// The facts of a track.
typedef struct ChicaneTrackInfo {
    // A hash of the gates, roads and pickups, by which saved values know their track.
    uint64_t id;
    // Along the main road: one lap, or from an open course's first gate to its last.
    float length;
    // Of the main course.
    uint32_t gate_count;
    // How many branches there are.
    uint32_t branch_count;
    // How many routes there are.
    uint32_t route_count;
    // Whether it is a circuit.
    bool is_closed;
    // Whether the road's edges are a guess from gates or a route.
    bool road_is_derived;
    uint64_t reserved[5];
} ChicaneTrackInfo;

// A finite segment that racers cross in their order.
typedef struct ChicaneGate {
    // One end. Which end comes first does not matter.
    struct ChicaneVec2 a;
    // The other end.
    struct ChicaneVec2 b;
    // Points to the gate's forward side.
    struct ChicaneVec2 forward;
    // The lowest and highest heights at which it counts.
    float height[2];
    // If not, forward is the way the road runs through it.
    bool has_forward;
    // If not, it counts at any height.
    bool has_height;
    // Whether it may be passed by freely.
    bool optional;
    // Marks the gate of a branch that stands in for the finish line.
    bool finish;
    uint64_t reserved[2];
} ChicaneGate;

// Where to put a vehicle: a grid slot, or a respawn.
typedef struct ChicanePose {
    // Its centre.
    struct ChicaneVec2 at;
    // Where its nose points. Poses that the library gives have a unit vector.
    struct ChicaneVec2 facing;
    // Its height.
    float z;
    uint64_t reserved[2];
} ChicanePose;

// A point of a road's centre line.
typedef struct ChicaneRoadPoint {
    // Where it is.
    struct ChicaneVec2 at;
    // From here to the left edge.
    float left;
    // From here to the right edge.
    float right;
    // The road's height.
    float z;
    uint64_t reserved[2];
} ChicaneRoadPoint;

// A point of a designer's route.
typedef struct ChicaneWaypoint {
    // Where it is.
    struct ChicaneVec2 at;
    // The speed to arrive at.
    float speed;
    // How near counts as arriving.
    float radius;
    // Its height.
    float z;
    // If not, the speed follows from the bend and the vehicle.
    bool has_speed;
    // If not, the driver's own radius holds.
    bool has_radius;
    uint64_t reserved[2];
} ChicaneWaypoint;

// A disc that each racer can collect.
typedef struct ChicanePickup {
    // Its centre.
    struct ChicaneVec2 at;
    // Its radius.
    float radius;
    // Seconds for which it freezes the collector's chrono.
    float freeze;
    // For the host to tell one kind from another.
    uint32_t tag;
    // The lowest and highest heights at which it counts.
    float height[2];
    // If not, it counts at any height.
    bool has_height;
    uint64_t reserved[2];
} ChicanePickup;

// A circle or a capsule that vehicles have to go round.
typedef struct ChicaneObstacle {
    // Its centre, or a capsule's first end.
    struct ChicaneVec2 at;
    // A capsule's second end.
    struct ChicaneVec2 to;
    // Its radius: 0 for a thin wall.
    float radius;
    // The height that it stands at.
    float z;
    // Whether it is a capsule.
    bool has_to;
    // If not, it is on every level.
    bool has_z;
    uint64_t reserved[2];
} ChicaneObstacle;

// A branch of a built track.
typedef struct ChicaneTrackBranch {
    // The gate after which it leaves.
    uint32_t from;
    // The gate at which it has rejoined.
    uint32_t to;
    // The number of its first gate, and the number after its last.
    uint32_t gate_indices[2];
    // Along the main road, where its own begins and ends.
    float distances[2];
    // Whether drivers take it only on an order.
    bool is_pit_lane;
    // Whether its road's edges are a guess from its gates.
    bool road_is_derived;
    uint64_t reserved[4];
} ChicaneTrackBranch;

// The road at one distance along it.
typedef struct ChicaneSection {
    // On the centre line.
    struct ChicaneVec2 at;
    // Forward, as a unit vector.
    struct ChicaneVec2 direction;
    // From the centre line to the left edge.
    float left;
    // From the centre line to the right edge.
    float right;
    // The road's height.
    float z;
    uint64_t reserved[3];
} ChicaneSection;

// A stretch of road that differs from the rest: mud, ice, a banked corner.
typedef struct ChicaneSurface {
    // The road distance at which it begins.
    float from;
    // The road distance at which it ends. On a circuit it may be less than `from`, over the start line.
    float to;
    // What the vehicle's grip is multiplied by, from 0.01 to 100.
    float grip;
    // What its top speed is multiplied by, from 0.01 to 1.
    double speed;
    // The branch that it lies on.
    uint32_t branch;
    // If not, the speed is unchanged.
    bool has_speed;
    // If not, a track's lies on the main road, and a plan's wherever its line goes.
    bool has_branch;
    uint64_t reserved[1];
} ChicaneSurface;

// A circle or a capsule that acts on a vehicle whose centre is over it: oil, a puddle, a boost pad.
typedef struct ChicanePatch {
    // Its centre, or a capsule's first end.
    struct ChicaneVec2 at;
    // A capsule's second end.
    struct ChicaneVec2 to;
    // Its radius.
    float radius;
    // What it multiplies the grip by, up to 10.
    float grip;
    // What it multiplies the top speed by, up to 10.
    float speed;
    // Seconds for which those hold after the vehicle has left it.
    float lasts;
    // Seconds that drivers add for what else the game does there.
    float cost;
    // The height that it lies at.
    float z;
    // Whether it is a capsule.
    bool has_to;
    // If not, it is on every level.
    bool has_z;
    uint64_t reserved[3];
} ChicanePatch;

// A stretch with a least speed, from the foot of a ramp to the far side of its gap.
typedef struct ChicaneJump {
    // The road distance at which it begins.
    float from;
    // The road distance at which it ends.
    float to;
    // The least speed.
    float speed;
    // The distance in which the slowest vehicle reaches that from rest.
    float run_up;
    // The branch that it lies on.
    uint32_t branch;
    // If not, it lies on the main road.
    bool has_branch;
    uint64_t reserved[3];
} ChicaneJump;

// A point that a spline passes through.
typedef struct ChicaneKnot {
    // Where it is.
    struct ChicaneVec2 at;
    // From here to the left edge.
    float left;
    // From here to the right edge.
    float right;
    // The road's height.
    float z;
    // The Bezier control points before and after it, relative to it.
    struct ChicaneVec2 handles[2];
    // The heights of those, relative to its own.
    float rises[2];
    // If not, the curve takes a smooth way through it.
    bool has_handles;
    // If not, the road climbs smoothly and overshoots no knot.
    bool has_rises;
    uint64_t reserved[2];
} ChicaneKnot;

// A list of waypoints for drivers to follow.
typedef struct ChicaneRoute {
    // In driving order.
    const struct ChicaneWaypoint *waypoints;
    // How many.
    size_t waypoint_count;
    uint64_t reserved[2];
} ChicaneRoute;

// Another way between two gates of the main course: a fork, a pit lane, a joker lap.
typedef struct ChicaneBranch {
    // The gate after which it leaves.
    uint32_t from;
    // The gate at which it has rejoined.
    uint32_t to;
    // Its own gates, at least one of them required.
    const struct ChicaneGate *gates;
    // How many.
    size_t gate_count;
    // Its own road. With none, one is derived from the gates.
    const struct ChicaneRoadPoint *road;
    // How many points.
    size_t road_count;
    // Drivers take it only on an order.
    bool pit_lane;
    uint64_t reserved[2];
} ChicaneBranch;

// The description from which a track is built. One of gates, a road and routes is enough; what is missing is
// derived.
typedef struct ChicaneLayout {
    // In their order, the start line first.
    const struct ChicaneGate *gates;
    // How many.
    size_t gate_count;
    // The centre line in driving order; it need not begin at gate 0.
    const struct ChicaneRoadPoint *road;
    // How many points.
    size_t road_count;
    // Lists of waypoints.
    const struct ChicaneRoute *routes;
    // How many.
    size_t route_count;
    // Other ways between two of the stated gates.
    const struct ChicaneBranch *branches;
    // How many.
    size_t branch_count;
    // Things to collect.
    const struct ChicanePickup *pickups;
    // At most `CHICANE_MAX_PICKUPS`.
    size_t pickup_count;
    // For drivers. The referee takes no notice of them.
    const struct ChicaneObstacle *obstacles;
    // How many.
    size_t obstacle_count;
    // Grid slots from pole. Further slots are derived behind them.
    const struct ChicanePose *grid;
    // How many.
    size_t grid_count;
    // The width of a derived road.
    float width;
    // If not, the width follows from the gates or the waypoints.
    bool has_width;
    // Whether the course comes back to gate 0.
    bool closed;
    // Stretches with another grip or speed.
    const struct ChicaneSurface *surfaces;
    // Oil and boost pads.
    const struct ChicanePatch *patches;
    // Stretches with a least speed.
    const struct ChicaneJump *jumps;
    // The gates that end sectors, in order. The line ends the last.
    const uint32_t *sectors;
    // How many surfaces.
    uint32_t surface_count;
    // How many patches.
    uint32_t patch_count;
    // How many jumps.
    uint32_t jump_count;
    // Fewer than `CHICANE_MAX_SECTORS`.
    uint32_t sector_count;
    // Builds the course the other way round. The rest is still stated the first way round.
    bool reversed;
    // The centre line as a spline, in place of `road`.
    const struct ChicaneKnot *spline;
    // How many knots.
    size_t spline_count;
    uint64_t reserved[3];
} ChicaneLayout;

// A point's place on the road.
typedef struct ChicaneSpot {
    // Along the road from gate 0: within the lap on a circuit, and negative before an open course's start.
    float distance;
    // To the left of the centre line.
    float offset;
    // From the centre line to the left edge.
    float left;
    // From the centre line to the right edge.
    float right;
    // The way the road runs, as a unit vector.
    struct ChicaneVec2 direction;
    // The road's height.
    float z;
    // Whether the point is between the edges.
    bool is_on_road;
    uint64_t reserved[2];
    // The library's own note, for `chicane_track_follow`.
    uint8_t hint[48];
} ChicaneSpot;

// Something wrong or risky in a track, and where.
typedef struct ChicaneFinding {
    // How much it matters.
    enum ChicaneSeverity severity;
    // Where it is.
    struct ChicaneVec2 at;
    // The other end, of a finding that is a line.
    struct ChicaneVec2 to;
    // Whether it is one.
    bool has_to;
    // What it is, as a name for programs such as `short_gate`.
    char concern[32];
    // A sentence for the designer.
    char message[256];
    uint64_t reserved[4];
} ChicaneFinding;

// Where a move crosses a gate.
typedef struct ChicaneCrossing {
    // The share of the move at which it does.
    float fraction;
    // Whether it does at all.
    bool crosses;
    // Whether it does so forward.
    bool forward;
    uint64_t reserved[1];
} ChicaneCrossing;

// A weapon that fires straight ahead.
typedef struct ChicaneWeapon {
    // The farthest that a target may be when the shot is fired.
    float range;
    // The shot's speed, on top of the shooter's own velocity.
    float shot_speed;
    // The least number of seconds between shots.
    float cooldown;
    // The nearest that a target may be.
    float min_range;
    uint64_t reserved[2];
} ChicaneWeapon;

// A driver's settings.
typedef struct ChicaneStyle {
    // 0 to 1: shorter margins in traffic, earlier passes, firmer defence and more weave.
    float aggression;
    // 0 to 1: how far the driver's own path strays from the line, as room allows.
    float jitter;
    // 0 to 1: at 1 it drives at the limit.
    float skill;
    // 0 to 1: at 1 it makes no mistakes.
    float consistency;
    // Seconds, up to 5, that it takes to get going, and that it adds to its gap in traffic.
    float reaction_time;
    // The share of the line's ideal speeds that it drives at; from 0.01 to 2.
    float pace;
    // A `ChicaneDifficulty`.
    uint32_t difficulty;
    // Seconds that a flying lap should take. It stands in for `pace`, `skill` and `strategy`.
    float target_lap;
    // 0 to 1: how strongly it answers a situation's `catch_up_gap`.
    float catch_up;
    // The waypoint of a route that it heads for first.
    uint32_t start_waypoint;
    // How near counts as reaching a waypoint that states no radius.
    float arrival_radius;
    // What it can fire.
    struct ChicaneWeapon weapon;
    // Whether it pushes or eases off by its gaps and the laps left.
    bool strategy;
    // Whether it picks one of the lines for each lap. Otherwise it keeps to the first.
    bool line_choice;
    // Whether it adds to its experience.
    bool learning;
    // Whether it stops at a route's last waypoint.
    bool stop_at_end;
    // Whether it aims for a lap time.
    bool has_target_lap;
    // If not, it heads for the next waypoint ahead.
    bool has_start_waypoint;
    // If not, the radius follows from the vehicle's size.
    bool has_arrival_radius;
    // Whether it has a weapon.
    bool has_weapon;
    // The most of its speed, up to 0.9, that catch-up takes off it when it is ahead.
    float hold_back;
    // If not, that is 0.15.
    bool has_hold_back;
    uint64_t reserved[9];
} ChicaneStyle;

// Another racer nearby, whether a driver or a player.
typedef struct ChicaneNeighbour {
    // Which racer it is.
    uint32_t id;
    // How it is moving.
    struct ChicaneMotion motion;
    // Its size along its facing.
    float length;
    // Its size across.
    float width;
    // That of its standing. With it, a driver knows when it is being lapped.
    double progress;
    // Whether that is known.
    bool has_progress;
    uint64_t reserved[1];
} ChicaneNeighbour;

// A circle or a capsule to keep clear of, at rest or moving.
typedef struct ChicaneHazard {
    // Its centre, or a capsule's first end.
    struct ChicaneVec2 at;
    // The other end; the same point for a circle.
    struct ChicaneVec2 to;
    // How far it reaches from the axis.
    float radius;
    // How it is moving.
    struct ChicaneVec2 velocity;
    // The height that it stands at.
    float z;
    // If not, it is on every level.
    bool has_z;
    // The seconds that running into it costs. A driver goes through where that is cheaper than round.
    double cost;
    // Whether it is soft.
    bool has_cost;
    uint64_t reserved[1];
} ChicaneHazard;

// A pickup that may be worth a swerve.
typedef struct ChicanePrize {
    // Where it lies.
    struct ChicaneVec2 at;
    // How near the vehicle's centre must come.
    float radius;
    // The seconds that a driver may give up for it.
    float worth;
    uint64_t reserved[2];
} ChicanePrize;

// How racers tow each other. A tow is a share of extra top speed and engine.
typedef struct ChicaneSlipstream {
    // The tow right behind another racer, up to 1.
    float strength;
    // Seconds behind a racer at which its wake has died away.
    float length;
    // Seconds in which a full tow fades after pulling out.
    float fade;
    uint64_t reserved[3];
} ChicaneSlipstream;

// All that a driver knows about one tick. The lists go nearest first. They, the standing and the gap are read
// only on ticks on which the driver `looks_around`.
typedef struct ChicaneSituation {
    // Other racers within its sight.
    const struct ChicaneNeighbour *neighbours;
    // How many.
    size_t neighbour_count;
    // The host's own things to keep clear of.
    const struct ChicaneHazard *hazards;
    // How many.
    size_t hazard_count;
    // Pickups that this racer can still collect.
    const struct ChicanePrize *prizes;
    // How many.
    size_t prize_count;
    // Its place, gaps and due gate.
    struct ChicaneStanding standing;
    // How the driver's own vehicle is moving.
    struct ChicaneMotion motion;
    // Seconds until the next call.
    float time_step;
    // What the host does to the grip on this tick: below 1 on oil.
    float grip_factor;
    // What the host does to the speed on this tick: above 1 on a boost pad.
    float speed_factor;
    // Seconds by which this racer is ahead of the one that catch-up is measured from.
    float catch_up_gap;
    // If not, it drives as a leader, never finishes and misses no gate.
    bool has_standing;
    // Whether there is a racer to measure catch-up from.
    bool has_catch_up_gap;
    // False while the controls do nothing, as in a stun or a jump.
    bool in_control;
    // Whether the weapon, if the style has one, can fire.
    bool armed;
    // How racers tow each other, or null if they do not. The tow that this one has belongs in `speed_factor`.
    const struct ChicaneSlipstream *slipstream;
    uint64_t reserved[7];
} ChicaneSituation;

// A driver's answer for one tick. A host with physics applies `controls`; one that moves its vehicles
// kinematically heads for `target` at `target_speed`.
typedef struct ChicaneDecision {
    // The pedals and the wheel.
    struct ChicaneControls controls;
    // The point that the driver aims at.
    struct ChicaneVec2 target;
    // The speed that it wants now; negative in reverse.
    float target_speed;
    // What it is busy with.
    enum ChicaneMode mode;
    // The steering as one of three keys, whose presses add up to `controls.steer` over a few ticks.
    enum ChicaneTurn turn;
    // The racer at whom a shot pays.
    uint32_t fire_at;
    // The index of the line that it follows.
    uint32_t line;
    // The waypoint that it heads for.
    uint32_t waypoint;
    // Whether it fires on this tick. The host owns the projectile.
    bool has_fire_at;
    // Whether its line is a route.
    bool has_waypoint;
    // It has run out of ways to get going again. It is set for one tick.
    bool wants_respawn;
    uint64_t reserved[5];
} ChicaneDecision;

// What a driver wants to be told on its next tick.
typedef struct ChicaneDriverInfo {
    // How far behind and ahead, along the road, it wants to be told of neighbours and hazards.
    float sight[2];
    // Whether it will read the standing, the gap and the lists of its situation: three to six times a second.
    bool looks_around;
    uint64_t reserved[5];
} ChicaneDriverInfo;

// Sends a driver down a branch at the next chance: a pit stop, a drive-through or a joker lap.
typedef struct ChicaneOrder {
    // The index of the branch.
    uint32_t branch;
    // The highest speed on the branch.
    float speed_limit;
    // Where on the branch the driver stops.
    struct ChicaneVec2 stop_at;
    // Seconds for which it stands there.
    float stop_for;
    // If not, it goes at full speed.
    bool has_speed_limit;
    // If not, it drives through.
    bool has_stop_at;
    uint64_t reserved[3];
} ChicaneOrder;

// One path that a driver weighs up.
typedef struct ChicaneCandidate {
    // What it is for.
    enum ChicaneMode mode;
    // Seconds, beyond those of the line on an empty road.
    float cost;
    // From the vehicle on.
    struct ChicaneVec2 points[CHICANE_MAX_CANDIDATE_POINTS];
    // At each point.
    float speeds[CHICANE_MAX_CANDIDATE_POINTS];
    // How many of those there are.
    uint32_t point_count;
    // False if it runs into something, or the vehicle is too fast for it.
    bool is_allowed;
    // Whether the driver takes it.
    bool is_chosen;
    uint64_t reserved[3];
} ChicaneCandidate;

// The settings of a race.
typedef struct ChicaneRules {
    // Seconds after which the flag falls.
    double timed;
    // The penalty for each gate that is skipped.
    double skip_penalty;
    // Retires whoever is still racing so long after the start signal.
    double time_limit;
    // Time before the start signal, in which nothing is timed or collected.
    double countdown;
    // A reported crossing that would end a shorter lap is ignored, as a bounce of the beam.
    double min_lap;
    // The chrono to beat.
    double record;
    // Comes off the chrono of a finisher that left no pickup behind.
    double pickup_bonus;
    // From 1 to a million. An open course has one, whatever this says.
    uint32_t laps;
    // Steps a second, from 1 to 10,000 (60).
    uint32_t tick_rate;
    // A `ChicaneFinish`.
    uint32_t finish;
    // A `ChicaneRanking`.
    uint32_t ranking;
    // How many required gates in a row a racer may leave out.
    uint32_t max_skip;
    // The worst place that still wins (1).
    uint32_t winning_place;
    // Whether the race is over so many laps.
    bool has_laps;
    // Whether it is over so much time. With neither, it is practice; with both, whichever comes first ends it.
    bool has_timed;
    // Whether there is a time limit.
    bool has_time_limit;
    // Whether there is a record.
    bool has_record;
    // When all but one have completed a lap, that one is out.
    bool elimination;
    // Starts each racer's clock when it first crosses the line.
    bool timed_from_line;
    // Lets each racer collect each pickup once a lap, in place of once in the race.
    bool pickups_each_lap;
    // Shows a racer a blue flag when one that is lapping it is so close behind: at most a minute, and 0 for never.
    double blue_flags;
    // A `ChicaneTimeUp`.
    uint32_t time_up;
    // How far beyond the road's edge a lap becomes invalid, and a gain is penalised.
    float track_limits;
    // Whether there are track limits.
    bool has_track_limits;
    // On a circuit of beams, the first pass ends lap 1. Otherwise it starts it.
    bool first_pass_ends_lap;
    uint64_t reserved[10];
} ChicaneRules;

// How a racer enters a field or a sim.
typedef struct ChicaneContender {
    // Where it starts.
    struct ChicanePose pose;
    // The first of a step's lines that its driver keeps to, and the one after the last.
    uint32_t lines[2];
    // If not, it starts from the next grid slot.
    bool has_pose;
    // If not, its driver may take any line.
    bool has_lines;
    // Whether a player drives. Its driver then takes over after the finish.
    bool player;
    uint64_t reserved[4];
} ChicaneContender;

// One racer's vehicle at the end of a tick.
typedef struct ChicaneCondition {
    // How it is moving.
    struct ChicaneMotion motion;
    // What the host does to its grip: below 1 on oil. Leaving the road needs no factor.
    float grip_factor;
    // What the host does to its speed: above 1 on a boost pad. A tow needs no factor.
    float speed_factor;
    // False while the controls do nothing, as in a stun or a jump.
    bool in_control;
    // Whether the weapon, if its driver's style has one, can fire.
    bool armed;
    // The host put it there of its own accord: it crosses nothing and collects nothing.
    bool teleported;
    // It is not on the track. The other fields are ignored, and drivers do not see it.
    bool absent;
    uint64_t reserved[3];
} ChicaneCondition;

// The host's own things on the track, in any order. Drivers see the track's obstacles and pickups anyway.
typedef struct ChicaneProps {
    // To keep clear of. Nobody respawns on one.
    const struct ChicaneHazard *hazards;
    // How many.
    size_t hazard_count;
    // That any racer can collect.
    const struct ChicanePrize *prizes;
    // How many.
    size_t prize_count;
    uint64_t reserved[4];
} ChicaneProps;

// Something that happened to a racer.
typedef struct ChicaneEvent {
    // Since the start signal.
    double time;
    // To whom.
    uint32_t racer;
    // What.
    enum ChicaneEventKind kind;
    // Time since its lap began.
    double split;
    // How long the lap took.
    double lap_time;
    // Its time at the finish, penalties included.
    double race_time;
    // That time, less freezes and the bonus.
    double chrono;
    // Which gate.
    uint32_t gate;
    // Which lap, from 1.
    uint32_t lap;
    // The place that it had.
    uint32_t from;
    // The place that it has.
    uint32_t to;
    // Its final place, from 1.
    uint32_t place;
    // Which of the track's pickups.
    uint32_t pickup;
    // The pickup's tag.
    uint32_t tag;
    // Whether the lap is its best so far.
    bool best;
    // Whether the chrono is below the record.
    bool beat_record;
    // Whether a record is set.
    bool has_beat_record;
    // Whether its final place is no worse than the winning place.
    bool won;
    // Whether another finisher has the same laps and time.
    bool dead_heat;
    // How long the sector took.
    double sector_time;
    // Seconds added to its time.
    float penalty;
    // Seconds that it gained off the road.
    float gain;
    // At which two things closed.
    float speed;
    // Along the road.
    float distance;
    // Which sector, from 1.
    uint32_t sector;
    // The other racer.
    uint32_t other;
    // Whether there is one.
    bool has_other;
    // Whether the lap or the sector is the best of any racer so far.
    bool overall_best;
    // Whether the lap can be a best lap.
    bool valid;
    // Whether the race was ended early, so that the time is an estimate.
    bool estimated;
    uint64_t reserved[1];
} ChicaneEvent;

// Is called for each event, in order of time, with the `context` that was passed beside it. It must return: no
// exception and no longjmp. The race is busy meanwhile, so note the event and read the race afterwards.
typedef void (*ChicaneOnEvent)(const struct ChicaneEvent *event, void *context);

// What the host is to do with one racer's vehicle.
typedef struct ChicaneCommand {
    // Which of the four things.
    enum ChicaneCommandKind kind;
    // The driver's; the full brake for any other kind.
    struct ChicaneControls controls;
    // Where to place it.
    struct ChicanePose pose;
    uint64_t reserved[2];
} ChicaneCommand;

// What a field knows of one racer.
typedef struct ChicaneFieldRacer {
    // What to do with its vehicle on the next tick.
    struct ChicaneCommand command;
    // What its driver decided last.
    struct ChicaneDecision decision;
    // The share of extra top speed and engine that it has from the slipstream. Give it to the vehicle.
    float tow;
    // False while a player drives.
    bool has_decision;
    // Whether its centre is beyond the road's edge. Never where the road is derived.
    bool is_off_road;
    // Whether it has come to rest after its race ended.
    bool is_parked;
    uint64_t reserved[4];
} ChicaneFieldRacer;

// Makes a vehicle drivable with keys: a held key turns the wheel gradually, and only as far as the grip allows.
typedef struct ChicaneKeyboard {
    // How far the keys have turned the wheel, from -1 to 1.
    float wheel;
    uint64_t reserved[2];
} ChicaneKeyboard;

// The facts of a line.
typedef struct ChicaneLineInfo {
    // Seconds for a flying lap at the ideal speeds or, on an open line, from rest to its end.
    double lap_time;
    // Of the whole line.
    float length;
    // The branch of the track that it takes.
    uint32_t branch;
    // The vehicle that the speeds were worked out for, without its `detail`.
    struct ChicaneHandling handling;
    // Whether it takes a branch.
    bool has_branch;
    // Whether the last point leads back to the first.
    bool is_closed;
    // Whether the points are a designer's waypoints with straight legs between them.
    bool is_waypoints;
    uint64_t reserved[4];
} ChicaneLineInfo;

// One point of a line.
typedef struct ChicaneLinePoint {
    // Seconds from the first point, at the ideal speeds.
    double time;
    // Where it is.
    struct ChicaneVec2 at;
    // Its height.
    float z;
    // The way the line runs here, as a unit vector.
    struct ChicaneVec2 direction;
    // One over the radius of the turn; positive to the left.
    float curvature;
    // Along the line, from its first point.
    float distance;
    // Along the road, from gate 0.
    float road_distance;
    // From here to the road's left edge; negative beyond it.
    float left;
    // From here to the road's right edge; negative beyond it.
    float right;
    // The ideal speed.
    float speed;
    uint64_t reserved[3];
} ChicaneLinePoint;

// Settings for the quickest line that a vehicle can drive on a track's road, through every required gate.
typedef struct ChicaneOptimiserPlan {
    // Stretches with another grip.
    const struct ChicaneSurface *surfaces;
    // How many.
    size_t surface_count;
    // The room to leave between the vehicle's side and the road's edge.
    float margin;
    // From -1, the outer half of the road in every corner, to 1, the inner half. At 0 it uses all of the road.
    float side;
    // The branch that the lap takes.
    uint32_t branch;
    // If not, the margin follows from the vehicle's width.
    bool has_margin;
    // If not, it keeps to the main road.
    bool has_branch;
    uint64_t reserved[6];
} ChicaneOptimiserPlan;

// What to build a line from. For the quickest line, see `ChicaneOptimiserPlan`.
typedef struct ChicaneLinePlan {
    // Stretches with another grip.
    const struct ChicaneSurface *surfaces;
    // How many.
    size_t surface_count;
    // The points, where the constructor took some.
    const struct ChicaneWaypoint *points;
    // How many.
    size_t point_count;
    // The route or the branch, where the constructor took one.
    uint32_t index;
    // Which constructor made the plan.
    uint32_t source;
    // Whether the last point leads back to the first. If not, the line ends at rest.
    bool looping;
    // If not, a line loops on a circuit only.
    bool has_looping;
    uint64_t reserved[5];
} ChicaneLinePlan;

// Where a racer is at the end of a tick, and how it got there.
typedef struct ChicanePosition {
    // Where it is.
    struct ChicaneVec2 at;
    // Above the plane.
    float height;
    // If not, it is inside every height band.
    bool has_height;
    // The racer was put here: it crosses nothing and collects nothing.
    bool teleported;
    // There is no news of the racer. It stays put, and the other fields are ignored.
    bool absent;
    uint64_t reserved[2];
} ChicanePosition;

// How a racer enters a race.
typedef struct ChicaneEntry {
    // Where it is.
    struct ChicanePosition position;
    // Makes the racer a circle: every gate is that much nearer, and longer at each end.
    float radius;
    // The gate that it takes first, wherever it is.
    uint32_t before_gate;
    // False for a host that reports crossings.
    bool has_position;
    // If not, it enters within half a lap of gate 0.
    bool has_before_gate;
    uint64_t reserved[3];
} ChicaneEntry;

// A crossing that the host saw itself, with a trigger volume or a timing beam.
typedef struct ChicaneReport {
    // Who crossed.
    uint32_t racer;
    // Which gate.
    uint32_t gate;
    // How far into the tick, from 0 to 1.
    float fraction;
    // Whether it crossed backward.
    bool backward;
    uint64_t reserved[2];
} ChicaneReport;

// One racer's clocks and result. The clocks stop when its race ends.
typedef struct ChicaneTiming {
    // Time into the lap that it is on; zero once its race has ended.
    double current_lap;
    // The latest lap that it completed.
    double last_lap;
    // Its quickest valid lap.
    double best_lap;
    // Its time so far, or at the finish. Penalties are included.
    double time;
    // From skipped gates and from the host.
    double penalty;
    // Its time less the time spent frozen, and at the finish less the bonus.
    double chrono;
    // How much longer the chrono stays frozen.
    double freeze_left;
    // How many pickups it has: in the race, or on this lap if they come back.
    uint32_t pickups;
    // False until it has completed a lap.
    bool has_last_lap;
    // False until it has completed a valid lap.
    bool has_best_lap;
    // Whether the chrono is below the record.
    bool beat_record;
    // False before the finish, and where no record is set.
    bool has_beat_record;
    // Whether it won.
    bool won;
    // False until that is certain.
    bool has_won;
    // Whether its place can no longer change.
    bool is_final;
    // Whether another finisher has the same laps and time.
    bool dead_heat;
    uint64_t reserved[5];
    // Whether the lap that it is on cannot be a best lap.
    bool current_lap_invalid;
    // The same, of the latest lap that it completed.
    bool last_lap_invalid;
    // Whether the race was ended early, so that its laps and time are an estimate.
    bool estimated;
} ChicaneTiming;

// One racer at the end of a tick: where the game had it, and what its referee made of that.
typedef struct ChicaneObservation {
    // What the referee was given.
    struct ChicanePosition position;
    // Its status, place, laps, progress, due gate and warnings.
    struct ChicaneStanding standing;
    // Its clocks.
    struct ChicaneTiming timing;
    // The radius that it was entered with.
    float radius;
    // If not, times and final places are not checked.
    bool has_timing;
    uint64_t reserved[2];
} ChicaneObservation;

// An invariant that broke.
typedef struct ChicaneViolation {
    // The end of the tick in which it broke.
    double time;
    // A `ChicaneInvariant`.
    uint32_t invariant;
    // For whom.
    uint32_t racer;
    uint64_t reserved[2];
} ChicaneViolation;

// The state of a race as a whole.
typedef struct ChicaneRaceInfo {
    // Since the start signal: negative in the countdown.
    double time;
    // Steps taken, the countdown's included.
    uint64_t ticks;
    // Steps a second.
    uint32_t tick_rate;
    // How many racers have been entered.
    uint32_t field;
    // Whether racers now finish at the end of the lap that they are on.
    bool flag_is_out;
    // Whether every racer's race has ended.
    bool is_over;
    // The quickest valid lap of the race.
    double fastest_lap;
    // Whose it is.
    uint32_t fastest_racer;
    // False until there is one.
    bool has_fastest_lap;
    uint64_t reserved[3];
} ChicaneRaceInfo;

// A time as text, with its terminating zero.
typedef struct ChicaneTimeText {
    // As `1:23.456`, or `2:01:23.456` from an hour on.
    char text[32];
} ChicaneTimeText;

// A vehicle at one moment.
typedef struct ChicaneVehicleInfo {
    // How it is moving.
    struct ChicaneMotion motion;
    // A `ChicaneVehicleKind`.
    uint32_t kind;
    // Its length and width.
    float size[2];
    // Where its wheels or its rudder stand, from -1 (right) to 1 (left).
    float steering;
    uint64_t reserved[3];
} ChicaneVehicleInfo;

// One racer's vehicle in a sim.
typedef struct ChicaneSimRacer {
    // Where it is and how it moves, with its height if the road has heights.
    struct ChicaneMotion motion;
    // Its kind, size and steering.
    struct ChicaneVehicleInfo vehicle;
    // Whether its controls do nothing for now.
    bool is_stunned;
    uint64_t reserved[4];
} ChicaneSimRacer;

// A projectile in flight.
typedef struct ChicaneShot {
    // Who fired it.
    uint32_t by;
    // Where it is.
    struct ChicaneVec2 position;
    // Units a second.
    struct ChicaneVec2 velocity;
    // Until it is spent.
    float seconds_left;
    uint64_t reserved[2];
} ChicaneShot;

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

// Why the latest call that failed on this thread did so, in English. It is never null, and holds until the next
// failure on this thread.
const char *chicane_error_message(void);

// A detail that changes nothing.
struct ChicaneHandlingDetail chicane_handling_detail_new(void);

// Checks a handling as a driver or a line would.
enum ChicaneResult chicane_handling_validate(const struct ChicaneHandling *handling);

// The `sport` reference car, in metres.
struct ChicaneHandling chicane_handling_sport(void);

// A racing kart, in metres.
struct ChicaneHandling chicane_handling_kart(void);

// The same vehicle in a world with `factor` units to each of the present ones.
struct ChicaneHandling chicane_handling_scaled(struct ChicaneHandling handling, float factor);

// A motion with no height.
struct ChicaneMotion chicane_motion_new(struct ChicaneVec2 position,
                                        struct ChicaneVec2 velocity,
                                        struct ChicaneVec2 facing);

// All three at once.
struct ChicaneControls chicane_controls_new(float throttle, float brake, float steer);

// A lone racer, on its first lap of a race with no end.
struct ChicaneStanding chicane_standing_new(void);

// Makes a circuit that is only so many gates, for a host that reports crossings itself.
enum ChicaneResult chicane_track_circuit_of_beams(size_t gates, struct ChicaneTrack **track);

// The same as an open course. With one gate, that is the finish.
enum ChicaneResult chicane_track_open_course_of_beams(size_t gates, struct ChicaneTrack **track);

// Frees a track. Null is ignored.
void chicane_track_free(struct ChicaneTrack *track);

// Gives the facts of a track.
enum ChicaneResult chicane_track_info(const struct ChicaneTrack *track, struct ChicaneTrackInfo *info);

// Gives a gate of the main course or of a branch, derived or not, with its `forward`.
enum ChicaneResult chicane_track_gate(const struct ChicaneTrack *track,
                                      uint32_t index,
                                      struct ChicaneGate *gate);

// Gives how far along the road from gate 0 a gate is.
enum ChicaneResult chicane_track_gate_distance(const struct ChicaneTrack *track,
                                               uint32_t index,
                                               float *distance);

// Gives a grid slot, from 0 for pole. After the stated slots come two staggered columns, up to half a lap back.
enum ChicaneResult chicane_track_grid_slot(const struct ChicaneTrack *track,
                                           uint32_t index,
                                           float vehicle_length,
                                           struct ChicanePose *pose);

// Lists the main road's centre line, derived or not.
enum ChicaneResult chicane_track_road(const struct ChicaneTrack *track,
                                      struct ChicaneRoadPoint *road,
                                      size_t capacity,
                                      size_t *count);

// Lists the waypoints of a route.
enum ChicaneResult chicane_track_route(const struct ChicaneTrack *track,
                                       uint32_t route,
                                       struct ChicaneWaypoint *waypoints,
                                       size_t capacity,
                                       size_t *count);

// Lists the pickups, in the layout's order.
enum ChicaneResult chicane_track_pickups(const struct ChicaneTrack *track,
                                         struct ChicanePickup *pickups,
                                         size_t capacity,
                                         size_t *count);

// Lists the obstacles, in the layout's order.
enum ChicaneResult chicane_track_obstacles(const struct ChicaneTrack *track,
                                           struct ChicaneObstacle *obstacles,
                                           size_t capacity,
                                           size_t *count);

// Lists the obstacles that come within `reach` of `point`, in no useful order. It suits every tick.
enum ChicaneResult chicane_track_obstacles_near(const struct ChicaneTrack *track,
                                                struct ChicaneVec2 point,
                                                float reach,
                                                struct ChicaneObstacle *obstacles,
                                                size_t capacity,
                                                size_t *count);

// Lists the main course's gates, derived or not.
enum ChicaneResult chicane_track_gates(const struct ChicaneTrack *track,
                                       struct ChicaneGate *gates,
                                       size_t capacity,
                                       size_t *count);

// Lists the grid slots that the layout stated.
enum ChicaneResult chicane_track_grid(const struct ChicaneTrack *track,
                                      struct ChicanePose *slots,
                                      size_t capacity,
                                      size_t *count);

// Lists the gates that end sectors, but for the line.
enum ChicaneResult chicane_track_sectors(const struct ChicaneTrack *track,
                                         uint32_t *gates,
                                         size_t capacity,
                                         size_t *count);

// Makes the same course the other way round.
enum ChicaneResult chicane_track_reversed(const struct ChicaneTrack *track, struct ChicaneTrack **reversed);

// Makes the same course with sectors that end at these gates.
enum ChicaneResult chicane_track_with_sectors(const struct ChicaneTrack *track,
                                              const uint32_t *gates,
                                              size_t count,
                                              struct ChicaneTrack **divided);

// Gives the facts of a branch.
enum ChicaneResult chicane_track_branch(const struct ChicaneTrack *track,
                                        uint32_t index,
                                        struct ChicaneTrackBranch *branch);

// Lists a branch's centre line, derived or not.
enum ChicaneResult chicane_track_branch_road(const struct ChicaneTrack *track,
                                             uint32_t branch,
                                             struct ChicaneRoadPoint *road,
                                             size_t capacity,
                                             size_t *count);

// Gives a branch's road at a distance by the main road's measure.
enum ChicaneResult chicane_track_branch_section(const struct ChicaneTrack *track,
                                                uint32_t branch,
                                                float distance,
                                                struct ChicaneSection *section);

// Makes a track from the bytes of a file: track JSON, a circuit CSV, a Tiled map, an SVG or a PNG mask. The message of a failure names the place.
enum ChicaneResult chicane_track_parse(const uint8_t *bytes,
                                       size_t count,
                                       struct ChicaneTrack **track);

// Writes what had to be assumed in reading the file, as lines of UTF-8 with no terminating zero.
enum ChicaneResult chicane_track_warnings(const struct ChicaneTrack *track,
                                          uint8_t *text,
                                          size_t capacity,
                                          size_t *count);

// A stretch between two road distances.
struct ChicaneSurface chicane_surface_new(float from, float to, float grip);

// All of a branch.
struct ChicaneSurface chicane_surface_of_branch(uint32_t branch, float grip);

// A circle that does nothing yet.
struct ChicanePatch chicane_patch_new(struct ChicaneVec2 at, float radius);

// A jump on the main road, with a run-up of 4 s at its speed.
struct ChicaneJump chicane_jump_new(float from, float to, float speed);

// Lists the surfaces, in the layout's order.
enum ChicaneResult chicane_track_surfaces(const struct ChicaneTrack *track,
                                          struct ChicaneSurface *surfaces,
                                          size_t capacity,
                                          size_t *count);

// Lists the patches, in the layout's order.
enum ChicaneResult chicane_track_patches(const struct ChicaneTrack *track,
                                         struct ChicanePatch *patches,
                                         size_t capacity,
                                         size_t *count);

// Lists the jumps, in the layout's order.
enum ChicaneResult chicane_track_jumps(const struct ChicaneTrack *track,
                                       struct ChicaneJump *jumps,
                                       size_t capacity,
                                       size_t *count);

// Lists the patches that come within `reach` of `point`, in no useful order. It suits every tick.
enum ChicaneResult chicane_track_patches_near(const struct ChicaneTrack *track,
                                              struct ChicaneVec2 point,
                                              float reach,
                                              struct ChicanePatch *patches,
                                              size_t capacity,
                                              size_t *count);

// A knot at height 0 with no handles, and its distances to the edges.
struct ChicaneKnot chicane_knot_new(struct ChicaneVec2 at, float left, float right);

// A route through these waypoints.
struct ChicaneRoute chicane_route_new(const struct ChicaneWaypoint *waypoints, size_t waypoint_count);

// A branch through these gates.
struct ChicaneBranch chicane_branch_new(uint32_t from,
                                        uint32_t to,
                                        const struct ChicaneGate *gates,
                                        size_t gate_count);

// An empty layout for a course that comes back to gate 0.
struct ChicaneLayout chicane_layout_circuit(void);

// An empty layout for a course that ends at its last gate.
struct ChicaneLayout chicane_layout_open_course(void);

// Validates a layout and makes a track of it. The message of a failure names the item at fault.
enum ChicaneResult chicane_layout_build(const struct ChicaneLayout *layout, struct ChicaneTrack **track);

// A required gate between two points.
struct ChicaneGate chicane_gate_new(struct ChicaneVec2 a, struct ChicaneVec2 b);

// A point at height 0, with its distances to the edges.
struct ChicaneRoadPoint chicane_road_point_new(struct ChicaneVec2 at, float left, float right);

// A waypoint with no speed or radius of its own.
struct ChicaneWaypoint chicane_waypoint_new(struct ChicaneVec2 at);

// A pickup that freezes nothing.
struct ChicanePickup chicane_pickup_new(struct ChicaneVec2 at, float radius);

// A circle.
struct ChicaneObstacle chicane_obstacle_new(struct ChicaneVec2 at, float radius);

// A pose at height 0.
struct ChicanePose chicane_pose_new(struct ChicaneVec2 at, struct ChicaneVec2 facing);

// Gives the main road at a distance from gate 0. A circuit wraps round; an open road carries straight on.
enum ChicaneResult chicane_track_section(const struct ChicaneTrack *track,
                                         float distance,
                                         struct ChicaneSection *section);

// Gives the place on the road that is nearest to `point`. This scans the track: call it once, and then follow.
enum ChicaneResult chicane_track_locate(const struct ChicaneTrack *track,
                                        struct ChicaneVec2 point,
                                        struct ChicaneSpot *spot);

// Moves a spot along its road to be abreast of `point`, at a cost that does not grow with the track.
enum ChicaneResult chicane_track_follow(const struct ChicaneTrack *track,
                                        struct ChicaneSpot *spot,
                                        struct ChicaneVec2 point);

// Gives the nearest place on the road to a point at a height, which tells the levels of a crossing apart.
enum ChicaneResult chicane_track_locate_with_height(const struct ChicaneTrack *track,
                                                    struct ChicaneVec2 point,
                                                    float z,
                                                    struct ChicaneSpot *spot);

// Lists what is wrong or risky in a track for a vehicle. This is for an editor or a test, not for a tick.
enum ChicaneResult chicane_check_track(const struct ChicaneTrack *track,
                                       const struct ChicaneHandling *handling,
                                       struct ChicaneFinding *findings,
                                       size_t capacity,
                                       size_t *count);

// The referee's test of a move by a circle of `radius` against a gate, whose ends are `left` and `right` as seen
// going forward.
struct ChicaneCrossing chicane_crossing(struct ChicaneVec2 from,
                                        struct ChicaneVec2 to,
                                        struct ChicaneVec2 left,
                                        struct ChicaneVec2 right,
                                        float radius);

// Makes a driver who believes that its vehicle has this handling. Give each driver of a field another seed.
enum ChicaneResult chicane_driver_new(const struct ChicaneHandling *handling,
                                      const struct ChicaneStyle *style,
                                      uint64_t seed,
                                      struct ChicaneDriver **driver);

// Frees a driver. Null is ignored.
void chicane_driver_free(struct ChicaneDriver *driver);

// Decides what to do for one tick. Call it once for every tick, during the countdown and after the finish too.
// The driver keeps to the first of `lines` unless its style has `line_choice`.
enum ChicaneResult chicane_driver_drive(struct ChicaneDriver *driver,
                                        const struct ChicaneTrack *track,
                                        const struct ChicaneLine *const *lines,
                                        size_t line_count,
                                        const struct ChicaneSituation *situation,
                                        struct ChicaneDecision *decision);

// Gives what a driver wants to be told on its next tick.
enum ChicaneResult chicane_driver_info(const struct ChicaneDriver *driver, struct ChicaneDriverInfo *info);

// Tells the driver that its vehicle was put somewhere else, or that it takes over from a player.
enum ChicaneResult chicane_driver_relocate(struct ChicaneDriver *driver);

// Gives what the driver believes of its vehicle, without its `detail`.
enum ChicaneResult chicane_driver_handling(const struct ChicaneDriver *driver,
                                           struct ChicaneHandling *handling);

// Changes that, as after an upgrade or damage.
enum ChicaneResult chicane_driver_set_handling(struct ChicaneDriver *driver,
                                               const struct ChicaneHandling *handling);

// Gives the driver's settings.
enum ChicaneResult chicane_driver_style(const struct ChicaneDriver *driver, struct ChicaneStyle *style);

// Changes them, at any time.
enum ChicaneResult chicane_driver_set_style(struct ChicaneDriver *driver, const struct ChicaneStyle *style);

// Gives what the driver believes of its vehicle with its detail, to which the handling then points.
enum ChicaneResult chicane_driver_whole_handling(const struct ChicaneDriver *driver,
                                                 struct ChicaneHandling *handling,
                                                 struct ChicaneHandlingDetail *detail);

// A cheaper way through most ticks. If the driver would only repeat its last controls, this counts the tick and
// gives true: apply those again, and leave out `chicane_driver_drive`.
enum ChicaneResult chicane_driver_hold(struct ChicaneDriver *driver,
                                       float time_step,
                                       bool *holds);

// Gives what is left of the driver's order, if it has one.
enum ChicaneResult chicane_driver_order(const struct ChicaneDriver *driver,
                                        struct ChicaneOrder *order,
                                        bool *has_order);

// Gives the seconds that the driver's pace, target and belief in the grip could make of a lap of `line`.
enum ChicaneResult chicane_driver_slowest_lap(const struct ChicaneDriver *driver,
                                              const struct ChicaneLine *line,
                                              double *seconds);

// Gives the share of its handling's grip that the driver has learned to use at a road distance.
enum ChicaneResult chicane_driver_grip_at(const struct ChicaneDriver *driver,
                                          const struct ChicaneTrack *track,
                                          float road_distance,
                                          float *grip);

// Lists the paths that the driver would weigh up in a situation. It changes nothing.
enum ChicaneResult chicane_driver_candidates(const struct ChicaneDriver *driver,
                                             const struct ChicaneTrack *track,
                                             const struct ChicaneLine *const *lines,
                                             size_t line_count,
                                             const struct ChicaneSituation *situation,
                                             struct ChicaneCandidate *candidates,
                                             size_t capacity,
                                             size_t *count);

// Through a branch at full speed.
struct ChicaneOrder chicane_order_branch(uint32_t branch);

// Gives the driver an order, in place of any that it has. It takes the quickest of its lines through that branch.
enum ChicaneResult chicane_driver_send(struct ChicaneDriver *driver,
                                       const struct ChicaneLine *const *lines,
                                       size_t line_count,
                                       const struct ChicaneOrder *order);

// Takes back the driver's order. One that is on the branch already drives on through it.
enum ChicaneResult chicane_driver_cancel_order(struct ChicaneDriver *driver);

// Makes a second driver that is the same as the first.
enum ChicaneResult chicane_driver_clone(const struct ChicaneDriver *driver, struct ChicaneDriver **clone);

// Makes `driver` the same as `source`: a snapshot, or a rollback to one.
enum ChicaneResult chicane_driver_clone_from(struct ChicaneDriver *driver,
                                             const struct ChicaneDriver *source);

// Gives a hash of the driver's whole state. Within one release it is the same on every target.
enum ChicaneResult chicane_driver_hash(const struct ChicaneDriver *driver, uint64_t *hash);

// Writes the driver's whole state. The size changes as it drives, and is never more than a kilobyte.
enum ChicaneResult chicane_driver_save(const struct ChicaneDriver *driver,
                                       uint8_t *bytes,
                                       size_t capacity,
                                       size_t *count);

// Makes `driver` the one that was saved, in this release or an earlier one.
enum ChicaneResult chicane_driver_load(struct ChicaneDriver *driver, const uint8_t *bytes, size_t count);

// Writes what the driver has learned about its vehicle on its track.
enum ChicaneResult chicane_driver_experience(const struct ChicaneDriver *driver,
                                             uint8_t *bytes,
                                             size_t capacity,
                                             size_t *count);

// Gives the driver what was learned earlier, with the same vehicle on the same track.
enum ChicaneResult chicane_driver_set_experience(struct ChicaneDriver *driver,
                                                 const struct ChicaneTrack *track,
                                                 const uint8_t *bytes,
                                                 size_t count);

// A racer of the given size.
struct ChicaneNeighbour chicane_neighbour_new(uint32_t id,
                                              struct ChicaneMotion motion,
                                              float length,
                                              float width);

// A round hazard at rest.
struct ChicaneHazard chicane_hazard_circle(struct ChicaneVec2 at, float radius);

// A wall at rest.
struct ChicaneHazard chicane_hazard_capsule(struct ChicaneVec2 at, struct ChicaneVec2 to, float radius);

// One of the track's obstacles as a hazard.
struct ChicaneHazard chicane_hazard_from_obstacle(struct ChicaneObstacle obstacle);

// Lists the `CHICANE_MAX_HAZARDS` of `all` that matter most to a driver that moves like this and sees so far ahead.
enum ChicaneResult chicane_hazards_around(const struct ChicaneMotion *motion,
                                          float sight_ahead,
                                          const struct ChicaneHazard *all,
                                          size_t all_count,
                                          struct ChicaneHazard *hazards,
                                          size_t capacity,
                                          size_t *count);

// A pickup that is worth `worth` seconds.
struct ChicanePrize chicane_prize_new(struct ChicaneVec2 at, float radius, float worth);

// A vehicle alone on the road, with the race under way.
struct ChicaneSituation chicane_situation_new(struct ChicaneMotion motion, float time_step);

// Enough for equals to trade places on a long straight.
struct ChicaneSlipstream chicane_slipstream_new(void);

// Gives a racer's tow, `seconds` after it was `before`, among up to `CHICANE_MAX_NEIGHBOURS` others. A field does
// this itself.
enum ChicaneResult chicane_slipstream_tow(const struct ChicaneSlipstream *slipstream,
                                          float before,
                                          const struct ChicaneMotion *motion,
                                          const struct ChicaneNeighbour *others,
                                          size_t count,
                                          float seconds,
                                          float *tow);

// A weapon with the given reach and shot.
struct ChicaneWeapon chicane_weapon_new(float range, float shot_speed);

// A quick driver with a little personality.
struct ChicaneStyle chicane_style_default(void);

// At the limit, lap after lap: no aggression, jitter, mistakes, strategy or choice of line.
struct ChicaneStyle chicane_style_steady(void);

// Slow, timid and prone to mistakes.
struct ChicaneStyle chicane_style_rookie(void);

// Quick, tidy and hard to rattle.
struct ChicaneStyle chicane_style_veteran(void);

// Quick, pushy and not always in control.
struct ChicaneStyle chicane_style_daredevil(void);

// One member of a mixed field of good drivers; each seed gives another.
struct ChicaneStyle chicane_style_varied(uint64_t seed);

// Checks a style as a driver would.
enum ChicaneResult chicane_style_validate(const struct ChicaneStyle *style);

// Makes a field with nobody in it yet.
enum ChicaneResult chicane_field_new(const struct ChicaneTrack *track,
                                     const struct ChicaneRules *rules,
                                     struct ChicaneField **field);

// Frees a field. Null is ignored.
void chicane_field_free(struct ChicaneField *field);

// The field's referee, for the `chicane_race_*` calls that only read. It lasts as long as the field: do not free it.
const struct ChicaneRace *chicane_field_race(const struct ChicaneField *field);

// Adds a racer with a copy of `driver`, before the start or later, and gives its number. Its first command is to
// place its vehicle. `racer` may be null.
enum ChicaneResult chicane_field_enter(struct ChicaneField *field,
                                       const struct ChicaneTrack *track,
                                       const struct ChicaneDriver *driver,
                                       const struct ChicaneContender *contender,
                                       uint32_t *racer);

// Judges the tick that your physics has just run, and works out the commands for the next. `conditions` has one
// for each racer, in order of entry. `props` and `on_event` may be null.
enum ChicaneResult chicane_field_step(struct ChicaneField *field,
                                      const struct ChicaneTrack *track,
                                      const struct ChicaneLine *const *lines,
                                      size_t line_count,
                                      const struct ChicaneCondition *conditions,
                                      size_t count,
                                      const struct ChicaneProps *props,
                                      ChicaneOnEvent on_event,
                                      void *context);

// Lists what to do with each racer's vehicle on the next tick, in order of entry.
enum ChicaneResult chicane_field_commands(const struct ChicaneField *field,
                                          struct ChicaneCommand *commands,
                                          size_t capacity,
                                          size_t *count);

// Gives what the field knows of a racer.
enum ChicaneResult chicane_field_racer(const struct ChicaneField *field,
                                       uint32_t racer,
                                       struct ChicaneFieldRacer *info);

// Makes `driver` the same as a racer's.
enum ChicaneResult chicane_field_driver(const struct ChicaneField *field,
                                        uint32_t racer,
                                        struct ChicaneDriver *driver);

// Lists the paths that a racer's driver would weigh up now, for a debug view. `props` may be null.
enum ChicaneResult chicane_field_candidates(const struct ChicaneField *field,
                                            const struct ChicaneTrack *track,
                                            const struct ChicaneLine *const *lines,
                                            size_t line_count,
                                            uint32_t racer,
                                            const struct ChicaneProps *props,
                                            struct ChicaneCandidate *candidates,
                                            size_t capacity,
                                            size_t *count);

// A player takes the wheel. Once the racer's race has ended, this does nothing.
enum ChicaneResult chicane_field_hand_to_player(struct ChicaneField *field, uint32_t racer);

// Turns down the pose that a racer is to be placed at. The next step offers another.
enum ChicaneResult chicane_field_refuse_pose(struct ChicaneField *field, uint32_t racer);

// The racer's driver takes over from the player.
enum ChicaneResult chicane_field_hand_to_driver(struct ChicaneField *field, uint32_t racer);

// Has a racer put back on the road, as soon as there is room. A driver asks for this itself.
enum ChicaneResult chicane_field_respawn(struct ChicaneField *field, uint32_t racer);

// Gives a racer's driver an order. `lines` are those that a step is given.
enum ChicaneResult chicane_field_send(struct ChicaneField *field,
                                      const struct ChicaneLine *const *lines,
                                      size_t line_count,
                                      uint32_t racer,
                                      const struct ChicaneOrder *order);

// Chooses the racer, usually the player, from whom drivers measure their catch-up; or with `has_racer` false, none.
enum ChicaneResult chicane_field_set_catch_up(struct ChicaneField *field,
                                              uint32_t racer,
                                              bool has_racer);

// Lets racers tow each other. `slipstream` may be null, which stops that.
enum ChicaneResult chicane_field_set_slipstream(struct ChicaneField *field,
                                                const struct ChicaneSlipstream *slipstream);

// Makes a racer's driver the same as `driver`, as after changing a copy of it.
enum ChicaneResult chicane_field_set_driver(struct ChicaneField *field,
                                            uint32_t racer,
                                            const struct ChicaneDriver *driver);

// Takes a racer out of the race. Its driver gets it out of the way. `on_event` may be null.
enum ChicaneResult chicane_field_retire(struct ChicaneField *field,
                                        const struct ChicaneTrack *track,
                                        uint32_t racer,
                                        ChicaneOnEvent on_event,
                                        void *context);

// Adds seconds to a racer's time.
enum ChicaneResult chicane_field_add_penalty(struct ChicaneField *field, uint32_t racer, double seconds);

// Makes the lap that a racer is on invalid: it will count as a lap, but not as a best lap.
enum ChicaneResult chicane_field_invalidate_lap(struct ChicaneField *field, uint32_t racer);

// Ends the race now, with an estimated result for whoever is still racing. `on_event` may be null.
enum ChicaneResult chicane_field_end_early(struct ChicaneField *field,
                                           const struct ChicaneTrack *track,
                                           ChicaneOnEvent on_event,
                                           void *context);

// Makes a second field that is the same as the first.
enum ChicaneResult chicane_field_clone(const struct ChicaneField *field, struct ChicaneField **clone);

// Makes `field` the same as `source`: a snapshot, or a rollback to one.
enum ChicaneResult chicane_field_clone_from(struct ChicaneField *field, const struct ChicaneField *source);

// Gives a hash of the whole state, for finding a desync. Within one release it is the same on every target.
enum ChicaneResult chicane_field_hash(const struct ChicaneField *field, uint64_t *hash);

// Writes the field, with a format version and a checksum. Every later release loads it, in any language.
enum ChicaneResult chicane_field_save(const struct ChicaneField *field,
                                      uint8_t *bytes,
                                      size_t capacity,
                                      size_t *count);

// Makes `field` the one that was saved. Step on with the lines that it had.
enum ChicaneResult chicane_field_load(struct ChicaneField *field,
                                      const struct ChicaneTrack *track,
                                      const uint8_t *bytes,
                                      size_t count);

// A driver, from the next grid slot, on any line.
struct ChicaneContender chicane_contender_new(void);

// A vehicle with nothing the matter.
struct ChicaneCondition chicane_condition_new(struct ChicaneMotion motion);

// None of either.
struct ChicaneProps chicane_props_none(void);

// Makes a finder with nobody on the road.
enum ChicaneResult chicane_neighbour_finder_new(const struct ChicaneTrack *track,
                                                struct ChicaneNeighbourFinder **finder);

// Frees a finder. Null is ignored.
void chicane_neighbour_finder_free(struct ChicaneNeighbourFinder *finder);

// Puts a racer at a distance along the road: that of its spot.
enum ChicaneResult chicane_neighbour_finder_update(struct ChicaneNeighbourFinder *finder,
                                                   uint32_t racer,
                                                   float distance);

// Takes a racer off the road, until its next update.
enum ChicaneResult chicane_neighbour_finder_remove(struct ChicaneNeighbourFinder *finder, uint32_t racer);

// Lists what to pass to a racer's driver: up to `CHICANE_MAX_NEIGHBOURS` others within its sight, nearest
// first. `field` describes every racer, in order of entry.
enum ChicaneResult chicane_neighbour_finder_neighbours(const struct ChicaneNeighbourFinder *finder,
                                                       uint32_t racer,
                                                       float sight_behind,
                                                       float sight_ahead,
                                                       const struct ChicaneNeighbour *field,
                                                       size_t field_count,
                                                       struct ChicaneNeighbour *neighbours,
                                                       size_t capacity,
                                                       size_t *count);

// With the wheel straight.
struct ChicaneKeyboard chicane_keyboard_new(void);

// Gives the controls for the next `time_step` seconds. `pedal` is 1 for the throttle key and -1 for the brake, which
// is reverse at a standstill. `turn` is 1 for left and -1 for right.
enum ChicaneResult chicane_keyboard_controls(struct ChicaneKeyboard *keyboard,
                                             float pedal,
                                             float turn,
                                             const struct ChicaneMotion *motion,
                                             const struct ChicaneHandling *handling,
                                             float time_step,
                                             struct ChicaneControls *controls);

// Makes all the lines that drivers of a vehicle need on a track: its routes or, with none, the optimised way by
// the main road and by each branch, the quickest first. A line through each pit lane comes last. Free each of them.
// Room for the track's routes and branches and one more is always enough.
enum ChicaneResult chicane_line_for_track(const struct ChicaneTrack *track,
                                          const struct ChicaneHandling *handling,
                                          struct ChicaneLine **lines,
                                          size_t capacity,
                                          size_t *count);

// Frees a line. Null is ignored.
void chicane_line_free(struct ChicaneLine *line);

// Gives the facts of a line.
enum ChicaneResult chicane_line_info(const struct ChicaneLine *line, struct ChicaneLineInfo *info);

// Lists every point of a line, in driving order.
enum ChicaneResult chicane_line_points(const struct ChicaneLine *line,
                                       struct ChicaneLinePoint *points,
                                       size_t capacity,
                                       size_t *count);

// Lists a few waypoints with ideal speeds, whose legs stay within `tolerance` of the line: a route to edit.
enum ChicaneResult chicane_line_waypoints(const struct ChicaneLine *line,
                                          float tolerance,
                                          struct ChicaneWaypoint *waypoints,
                                          size_t capacity,
                                          size_t *count);

// Writes a line, with a format version and a checksum.
enum ChicaneResult chicane_line_save(const struct ChicaneLine *line,
                                     uint8_t *bytes,
                                     size_t capacity,
                                     size_t *count);

// Makes the line that was saved, with its speeds worked out for a vehicle that need not be the same.
enum ChicaneResult chicane_line_load(const struct ChicaneTrack *track,
                                     const struct ChicaneHandling *handling,
                                     const uint8_t *bytes,
                                     size_t count,
                                     struct ChicaneLine **line);

// Gives the vehicle that the speeds were worked out for with its detail, to which the handling then points.
enum ChicaneResult chicane_line_handling(const struct ChicaneLine *line,
                                         struct ChicaneHandling *handling,
                                         struct ChicaneHandlingDetail *detail);

// The quickest line on the main road.
struct ChicaneOptimiserPlan chicane_optimiser_plan_new(void);

// Makes the quickest line, doing all the work at once.
enum ChicaneResult chicane_optimiser_plan_build(const struct ChicaneOptimiserPlan *plan,
                                                const struct ChicaneTrack *track,
                                                const struct ChicaneHandling *handling,
                                                struct ChicaneLine **line);

// Makes an optimiser, which starts on the middle of the road.
enum ChicaneResult chicane_optimiser_plan_start(const struct ChicaneOptimiserPlan *plan,
                                                const struct ChicaneTrack *track,
                                                const struct ChicaneHandling *handling,
                                                struct ChicaneOptimiser **optimiser);

// Frees an optimiser. Null is ignored.
void chicane_optimiser_free(struct ChicaneOptimiser *optimiser);

// Does one iteration, and gives whether there is more to do.
enum ChicaneResult chicane_optimiser_step(struct ChicaneOptimiser *optimiser,
                                          const struct ChicaneTrack *track,
                                          bool *more);

// Gives how much of the work is done, from 0 to 1.
enum ChicaneResult chicane_optimiser_progress(const struct ChicaneOptimiser *optimiser, float *progress);

// Makes a line of the work so far.
enum ChicaneResult chicane_optimiser_line(const struct ChicaneOptimiser *optimiser,
                                          const struct ChicaneTrack *track,
                                          struct ChicaneLine **line);

// The middle of the main road, with its corners rounded.
struct ChicaneLinePlan chicane_line_plan_centre(void);

// The middle of the road for a whole lap that takes a branch.
struct ChicaneLinePlan chicane_line_plan_branch(uint32_t index);

// The waypoints of one of the track's routes.
struct ChicaneLinePlan chicane_line_plan_route(uint32_t index);

// Hand-placed waypoints, which a driver aims at one after another.
struct ChicaneLinePlan chicane_line_plan_waypoints(const struct ChicaneWaypoint *points, size_t point_count);

// Points close together along a smooth path, such as a line from a file.
struct ChicaneLinePlan chicane_line_plan_points(const struct ChicaneWaypoint *points, size_t point_count);

// Makes a line, with the highest speeds that the vehicle and the points allow.
enum ChicaneResult chicane_line_plan_build(const struct ChicaneLinePlan *plan,
                                           const struct ChicaneTrack *track,
                                           const struct ChicaneHandling *handling,
                                           struct ChicaneLine **line);

// Makes an empty recording with room for so many samples. It keeps 20 a second.
enum ChicaneResult chicane_recording_new(const struct ChicaneTrack *track,
                                         uint32_t capacity,
                                         struct ChicaneRecording **recording);

// Frees a recording. Null is ignored.
void chicane_recording_free(struct ChicaneRecording *recording);

// Takes the racer's position at a time. Samples may be unevenly spaced, and an absent racer adds none. If a
// teleported one is refused, the next that is taken counts as the teleport.
enum ChicaneResult chicane_recording_record(struct ChicaneRecording *recording,
                                            const struct ChicaneTrack *track,
                                            double seconds,
                                            const struct ChicanePosition *position);

// Makes an empty recording with another least time between the samples that are kept.
enum ChicaneResult chicane_recording_with_interval(const struct ChicaneTrack *track,
                                                   uint32_t capacity,
                                                   double seconds,
                                                   struct ChicaneRecording **recording);

// Gives the number of samples kept.
enum ChicaneResult chicane_recording_len(const struct ChicaneRecording *recording, size_t *samples);

// Forgets every sample.
enum ChicaneResult chicane_recording_clear(struct ChicaneRecording *recording);

// Gives when the quickest whole lap began and ended.
enum ChicaneResult chicane_recording_best_lap(const struct ChicaneRecording *recording,
                                              double *start,
                                              double *end);

// Makes a recording of a stretch of time, whose clock starts with the stretch: the ghost of one lap.
enum ChicaneResult chicane_recording_excerpt(const struct ChicaneRecording *recording,
                                             const struct ChicaneTrack *track,
                                             double start,
                                             double end,
                                             struct ChicaneRecording **excerpt);

// Gives where the recorded racer was at a time. Before the first sample and after the last, it stands still.
enum ChicaneResult chicane_recording_ghost_pose(const struct ChicaneRecording *recording,
                                                double seconds,
                                                struct ChicanePose *pose);

// Gives how far ahead of the ghost a racer is that has made this progress by this time; negative if behind.
enum ChicaneResult chicane_recording_lead_over_ghost(const struct ChicaneRecording *recording,
                                                     double seconds,
                                                     double progress,
                                                     struct ChicaneGap *lead);

// Makes a line with the recorded racer's path and speeds. `shown`, which may be null, gets the grip,
// acceleration, braking and top speed that the racer used.
enum ChicaneResult chicane_recording_calibrate(const struct ChicaneRecording *recording,
                                               const struct ChicaneTrack *track,
                                               const struct ChicaneHandling *handling,
                                               struct ChicaneLine **line,
                                               struct ChicaneHandling *shown);

// Writes a recording, with a format version and a checksum.
enum ChicaneResult chicane_recording_save(const struct ChicaneRecording *recording,
                                          uint8_t *bytes,
                                          size_t capacity,
                                          size_t *count);

// Makes the recording that was saved, with no room for more samples.
enum ChicaneResult chicane_recording_load(const struct ChicaneTrack *track,
                                          const uint8_t *bytes,
                                          size_t count,
                                          struct ChicaneRecording **recording);

// Makes a race with nobody in it yet.
enum ChicaneResult chicane_race_new(const struct ChicaneTrack *track,
                                    const struct ChicaneRules *rules,
                                    struct ChicaneRace **race);

// Frees a race. Null is ignored.
void chicane_race_free(struct ChicaneRace *race);

// Adds a racer, before the start or later, and gives its number. `racer` may be null.
enum ChicaneResult chicane_race_enter(struct ChicaneRace *race,
                                      const struct ChicaneTrack *track,
                                      const struct ChicaneEntry *entry,
                                      uint32_t *racer);

// Advances one tick, with one position for each racer in order of entry. `on_event` may be null.
enum ChicaneResult chicane_race_step(struct ChicaneRace *race,
                                     const struct ChicaneTrack *track,
                                     const struct ChicanePosition *positions,
                                     size_t count,
                                     ChicaneOnEvent on_event,
                                     void *context);

// Advances one tick for a host that sees crossings itself, with the reports of that tick in any order.
// `on_event` may be null.
enum ChicaneResult chicane_race_step_reports(struct ChicaneRace *race,
                                             const struct ChicaneTrack *track,
                                             const struct ChicaneReport *reports,
                                             size_t count,
                                             ChicaneOnEvent on_event,
                                             void *context);

// Takes a racer out of the race. It keeps its place in the list of positions. `on_event` may be null.
enum ChicaneResult chicane_race_retire(struct ChicaneRace *race,
                                       const struct ChicaneTrack *track,
                                       uint32_t racer,
                                       ChicaneOnEvent on_event,
                                       void *context);

// Adds seconds to a racer's time.
enum ChicaneResult chicane_race_add_penalty(struct ChicaneRace *race, uint32_t racer, double seconds);

// Makes the lap that a racer is on invalid: it will count as a lap, but not as a best lap.
enum ChicaneResult chicane_race_invalidate_lap(struct ChicaneRace *race, uint32_t racer);

// Ends the race now, with an estimated result for whoever is still racing. `on_event` may be null.
enum ChicaneResult chicane_race_end_early(struct ChicaneRace *race,
                                          const struct ChicaneTrack *track,
                                          ChicaneOnEvent on_event,
                                          void *context);

// A racer of no radius, with no timing.
struct ChicaneObservation chicane_observation_new(struct ChicanePosition position,
                                                  struct ChicaneStanding standing);

// Makes a checker for a race on this track under these rules.
enum ChicaneResult chicane_checker_new(const struct ChicaneTrack *track,
                                       const struct ChicaneRules *rules,
                                       struct ChicaneChecker **checker);

// Frees a checker. Null is ignored.
void chicane_checker_free(struct ChicaneChecker *checker);

// Leaves a `ChicaneInvariant` unchecked, for a referee whose rules differ on purpose.
enum ChicaneResult chicane_checker_ignore(struct ChicaneChecker *checker, uint32_t invariant);

// Does `chicane_race_step`, and checks the tick.
enum ChicaneResult chicane_checker_step(struct ChicaneChecker *checker,
                                        struct ChicaneRace *race,
                                        const struct ChicaneTrack *track,
                                        const struct ChicanePosition *positions,
                                        size_t count,
                                        ChicaneOnEvent on_event,
                                        void *context);

// Checks one tick of any referee, so many seconds after the start signal. `racers` are in order of entry. Call it
// once they have been entered, and after each step.
enum ChicaneResult chicane_checker_check(struct ChicaneChecker *checker,
                                         const struct ChicaneTrack *track,
                                         double seconds,
                                         const struct ChicaneObservation *racers,
                                         size_t count);

// Gives the latest invariant that broke. It is refused while none has.
enum ChicaneResult chicane_checker_violation(const struct ChicaneChecker *checker,
                                             struct ChicaneViolation *violation);

// Makes `checker` the same as `source`, to roll it back with its race.
enum ChicaneResult chicane_checker_clone_from(struct ChicaneChecker *checker,
                                              const struct ChicaneChecker *source);

// The racer moved here in a straight line.
struct ChicanePosition chicane_position_new(struct ChicaneVec2 at);

// With no position: just before gate 0, for a host that reports crossings.
struct ChicaneEntry chicane_entry_new(void);

// At the point of the road that is nearest to `at`.
struct ChicaneEntry chicane_entry_at(struct ChicaneVec2 at);

// The racer crossed the gate forward, at the end of the tick.
struct ChicaneReport chicane_report_new(uint32_t racer, uint32_t gate);

// Gives the state of a race as a whole.
enum ChicaneResult chicane_race_info(const struct ChicaneRace *race, struct ChicaneRaceInfo *info);

// Lists the racers by place, the leader first.
enum ChicaneResult chicane_race_order(const struct ChicaneRace *race,
                                      uint32_t *racers,
                                      size_t capacity,
                                      size_t *count);

// Gives a racer's place, laps and gaps.
enum ChicaneResult chicane_race_standing(const struct ChicaneRace *race,
                                         uint32_t racer,
                                         struct ChicaneStanding *standing);

// Gives a racer's clocks and result.
enum ChicaneResult chicane_race_timing(const struct ChicaneRace *race,
                                       uint32_t racer,
                                       struct ChicaneTiming *timing);

// Gives how far the racer `behind` is behind the racer `ahead`; negative if it is in front.
enum ChicaneResult chicane_race_gap(const struct ChicaneRace *race,
                                    uint32_t ahead,
                                    uint32_t behind,
                                    struct ChicaneGap *gap);

// Gives whether a racer has a pickup, and so cannot collect it again for now.
enum ChicaneResult chicane_race_has_collected(const struct ChicaneRace *race,
                                              uint32_t racer,
                                              uint32_t pickup,
                                              bool *collected);

// Gives where on the road a racer is, also after its race has ended.
enum ChicaneResult chicane_race_spot(const struct ChicaneRace *race,
                                     const struct ChicaneTrack *track,
                                     uint32_t racer,
                                     struct ChicaneSpot *spot);

// Gives where to put a racer back: on the road, facing forward, before its due gate, and no further on than it
// is. Pass the new position to the next step as `teleported`.
enum ChicaneResult chicane_race_respawn_pose(const struct ChicaneRace *race,
                                             const struct ChicaneTrack *track,
                                             uint32_t racer,
                                             struct ChicanePose *pose);

// Gives the rules that the race runs under, which after a load are those that were saved.
enum ChicaneResult chicane_race_rules(const struct ChicaneRace *race, struct ChicaneRules *rules);

// Gives a racer's progress since the lap that it is on began, as for the lead over a ghost of one lap.
enum ChicaneResult chicane_race_lap_progress(const struct ChicaneRace *race,
                                             uint32_t racer,
                                             double *progress);

// Gives the time with which a racer would finish if it went on as it has. It is refused unless the racer is
// racing and getting somewhere.
enum ChicaneResult chicane_race_estimate(const struct ChicaneRace *race, uint32_t racer, double *seconds);

// Makes a resampler for one racer, whose next tick is this race's next step.
enum ChicaneResult chicane_race_resampler(const struct ChicaneRace *race,
                                          struct ChicaneResampler **resampler);

// Makes a resampler. Its first tick, at time 0, is the position to enter the race with.
enum ChicaneResult chicane_resampler_new(uint32_t tick_rate, struct ChicaneResampler **resampler);

// Frees a resampler. Null is ignored.
void chicane_resampler_free(struct ChicaneResampler *resampler);

// Adds where the racer was at a time. Take the ticks that are ready first.
enum ChicaneResult chicane_resampler_push(struct ChicaneResampler *resampler,
                                          double seconds,
                                          const struct ChicanePosition *position);

// Gives whether the samples reach as far as the next tick.
enum ChicaneResult chicane_resampler_is_ready(const struct ChicaneResampler *resampler, bool *ready);

// Gives the position at the next tick. If the samples do not reach that far, it is that of the last.
enum ChicaneResult chicane_resampler_next_tick(struct ChicaneResampler *resampler,
                                               struct ChicanePosition *position);

// Laps with no end.
struct ChicaneRules chicane_rules_practice(void);

// A race of so many laps.
struct ChicaneRules chicane_rules_laps(uint32_t laps);

// A race in which the flag falls after so long, and everyone finishes the lap that they are on.
struct ChicaneRules chicane_rules_timed(double seconds);

// A session of so long, ranked by each racer's best valid lap.
struct ChicaneRules chicane_rules_qualifying(double seconds);

// Sees to it that a race ends. Rules with no time limit, but for practice, get one that is ample for a racer
// that needs `slowest_lap` seconds for a lap.
enum ChicaneResult chicane_rules_generous_time_limit(struct ChicaneRules *rules, double slowest_lap);

// Checks rules as making a race would.
enum ChicaneResult chicane_rules_validate(const struct ChicaneRules *rules);

// Makes a second race that is the same as the first.
enum ChicaneResult chicane_race_clone(const struct ChicaneRace *race, struct ChicaneRace **clone);

// Makes `race` the same as `source`: a snapshot, or a rollback to one. It copies only the racers that there are.
enum ChicaneResult chicane_race_clone_from(struct ChicaneRace *race,
                                           const struct ChicaneRace *source);

// Gives a hash of the whole state, for finding a desync. Within one release it is the same on every target.
enum ChicaneResult chicane_race_hash(const struct ChicaneRace *race, uint64_t *hash);

// Writes the race, with a format version and a checksum. Every later release loads it, in any language.
enum ChicaneResult chicane_race_save(const struct ChicaneRace *race,
                                     uint8_t *bytes,
                                     size_t capacity,
                                     size_t *count);

// Makes `race` the one that was saved, rules and all.
enum ChicaneResult chicane_race_load(struct ChicaneRace *race,
                                     const struct ChicaneTrack *track,
                                     const uint8_t *bytes,
                                     size_t count);

// A racer at the start.
struct ChicaneTiming chicane_timing_new(void);

// Formats seconds for a HUD.
struct ChicaneTimeText chicane_format_time(double seconds);

// Makes a shakedown for a vehicle of this size that is at rest.
enum ChicaneResult chicane_shakedown_new(float length, float width, struct ChicaneShakedown **shakedown);

// Frees a shakedown. Null is ignored.
void chicane_shakedown_free(struct ChicaneShakedown *shakedown);

// Gives the controls for the next `time_step` seconds, unless it `is_over`.
enum ChicaneResult chicane_shakedown_drive(struct ChicaneShakedown *shakedown,
                                           const struct ChicaneMotion *motion,
                                           float time_step,
                                           struct ChicaneControls *controls,
                                           bool *is_over);

// Gives what was measured. The handling points to the detail, so keep both. The message of a failure says what
// the vehicle did wrong, such as steering the other way.
enum ChicaneResult chicane_shakedown_handling(const struct ChicaneShakedown *shakedown,
                                              struct ChicaneHandling *handling,
                                              struct ChicaneHandlingDetail *detail);

// Gives the hardest cornering of the vehicle at two fifths of its top speed.
enum ChicaneResult chicane_shakedown_peak_grip(const struct ChicaneShakedown *shakedown, float *grip);

// Makes a sim with nobody in it yet.
enum ChicaneResult chicane_sim_new(const struct ChicaneTrack *track,
                                   const struct ChicaneRules *rules,
                                   struct ChicaneSim **sim);

// Frees a sim. Null is ignored.
void chicane_sim_free(struct ChicaneSim *sim);

// The sim's field, for the `chicane_field_*` calls that only read. It lasts as long as the sim: do not free it.
const struct ChicaneField *chicane_sim_field(const struct ChicaneSim *sim);

// The same for its referee.
const struct ChicaneRace *chicane_sim_race(const struct ChicaneSim *sim);

// Adds a racer at rest, with copies of `vehicle` and `driver`, and gives its number. `racer` may be null.
enum ChicaneResult chicane_sim_enter(struct ChicaneSim *sim,
                                     const struct ChicaneTrack *track,
                                     const struct ChicaneVehicle *vehicle,
                                     const struct ChicaneDriver *driver,
                                     const struct ChicaneContender *contender,
                                     uint32_t *racer);

// Advances one tick. `on_event` may be null.
enum ChicaneResult chicane_sim_step(struct ChicaneSim *sim,
                                    const struct ChicaneTrack *track,
                                    const struct ChicaneLine *const *lines,
                                    size_t line_count,
                                    ChicaneOnEvent on_event,
                                    void *context);

// Gives the state of a racer's vehicle.
enum ChicaneResult chicane_sim_racer(const struct ChicaneSim *sim,
                                     uint32_t racer,
                                     struct ChicaneSimRacer *info);

// Lists the projectiles in flight.
enum ChicaneResult chicane_sim_shots(const struct ChicaneSim *sim,
                                     struct ChicaneShot *shots,
                                     size_t capacity,
                                     size_t *count);

// A player takes or keeps the wheel. The controls hold until the next call.
enum ChicaneResult chicane_sim_control(struct ChicaneSim *sim,
                                       uint32_t racer,
                                       const struct ChicaneControls *controls);

// Fires on the next step, if the weapon of the racer's driver is ready.
enum ChicaneResult chicane_sim_fire(struct ChicaneSim *sim, uint32_t racer);

// Makes a racer's controls do nothing for so many seconds.
enum ChicaneResult chicane_sim_stun(struct ChicaneSim *sim, uint32_t racer, float seconds);

// Puts oil or a boost under a racer, as factors for its grip and speed, until the next call. 1 and 1 end it.
enum ChicaneResult chicane_sim_set_ground(struct ChicaneSim *sim, uint32_t racer, float grip, float speed);

// The racer's driver takes over from the player.
enum ChicaneResult chicane_sim_hand_to_driver(struct ChicaneSim *sim, uint32_t racer);

// Has a racer put back on the road, as soon as there is room. A driver asks for this itself.
enum ChicaneResult chicane_sim_respawn(struct ChicaneSim *sim, uint32_t racer);

// Gives a racer's driver an order. `lines` are those that a step is given.
enum ChicaneResult chicane_sim_send(struct ChicaneSim *sim,
                                    const struct ChicaneLine *const *lines,
                                    size_t line_count,
                                    uint32_t racer,
                                    const struct ChicaneOrder *order);

// Chooses the racer, usually the player, from whom drivers measure their catch-up; or with `has_racer` false, none.
enum ChicaneResult chicane_sim_set_catch_up(struct ChicaneSim *sim,
                                            uint32_t racer,
                                            bool has_racer);

// Lets racers tow each other. `slipstream` may be null, which stops that.
enum ChicaneResult chicane_sim_set_slipstream(struct ChicaneSim *sim,
                                              const struct ChicaneSlipstream *slipstream);

// Makes a racer's driver the same as `driver`, as after changing a copy of it.
enum ChicaneResult chicane_sim_set_driver(struct ChicaneSim *sim,
                                          uint32_t racer,
                                          const struct ChicaneDriver *driver);

// Takes a racer out of the race. Its driver gets it out of the way. `on_event` may be null.
enum ChicaneResult chicane_sim_retire(struct ChicaneSim *sim,
                                      const struct ChicaneTrack *track,
                                      uint32_t racer,
                                      ChicaneOnEvent on_event,
                                      void *context);

// Adds seconds to a racer's time.
enum ChicaneResult chicane_sim_add_penalty(struct ChicaneSim *sim, uint32_t racer, double seconds);

// Makes the lap that a racer is on invalid: it will count as a lap, but not as a best lap.
enum ChicaneResult chicane_sim_invalidate_lap(struct ChicaneSim *sim, uint32_t racer);

// Ends the race now, with an estimated result for whoever is still racing. `on_event` may be null.
enum ChicaneResult chicane_sim_end_early(struct ChicaneSim *sim,
                                         const struct ChicaneTrack *track,
                                         ChicaneOnEvent on_event,
                                         void *context);

// Makes a second sim that is the same as the first.
enum ChicaneResult chicane_sim_clone(const struct ChicaneSim *sim, struct ChicaneSim **clone);

// Makes `sim` the same as `source`: a snapshot, or a rollback to one.
enum ChicaneResult chicane_sim_clone_from(struct ChicaneSim *sim, const struct ChicaneSim *source);

// Gives a hash of the whole state, for finding a desync. Within one release it is the same on every target.
enum ChicaneResult chicane_sim_hash(const struct ChicaneSim *sim, uint64_t *hash);

// Writes the sim, with a format version and a checksum. Every later release loads it, in any language.
enum ChicaneResult chicane_sim_save(const struct ChicaneSim *sim,
                                    uint8_t *bytes,
                                    size_t capacity,
                                    size_t *count);

// Makes `sim` the one that was saved. Step on with the lines that it had.
enum ChicaneResult chicane_sim_load(struct ChicaneSim *sim,
                                    const struct ChicaneTrack *track,
                                    const uint8_t *bytes,
                                    size_t count);

// Makes a vehicle of a `ChicaneVehicleKind`, at rest at the origin and facing +x.
enum ChicaneResult chicane_vehicle_new(uint32_t kind, float units_per_metre, struct ChicaneVehicle **vehicle);

// Frees a vehicle. Null is ignored.
void chicane_vehicle_free(struct ChicaneVehicle *vehicle);

// Gives a vehicle's state.
enum ChicaneResult chicane_vehicle_info(const struct ChicaneVehicle *vehicle,
                                        struct ChicaneVehicleInfo *info);

// Gives what to tell its driver and its lines. The handling points to the detail, so keep both.
enum ChicaneResult chicane_vehicle_handling(const struct ChicaneVehicle *vehicle,
                                            struct ChicaneHandling *handling,
                                            struct ChicaneHandlingDetail *detail);

// Puts a vehicle somewhere, at rest.
enum ChicaneResult chicane_vehicle_place(struct ChicaneVehicle *vehicle,
                                         struct ChicaneVec2 at,
                                         struct ChicaneVec2 facing);

// Moves a vehicle and leaves its velocity alone, as a collision does to end an overlap.
enum ChicaneResult chicane_vehicle_shift(struct ChicaneVehicle *vehicle, struct ChicaneVec2 offset);

// Strikes a vehicle: adds `velocity`, and turns it by about `twist` radians over the next moments.
enum ChicaneResult chicane_vehicle_push(struct ChicaneVehicle *vehicle,
                                        struct ChicaneVec2 velocity,
                                        float twist);

// Drives on for up to a second, on ground with these factors for grip and speed: 1 and 1 on the road.
enum ChicaneResult chicane_vehicle_step(struct ChicaneVehicle *vehicle,
                                        const struct ChicaneControls *controls,
                                        float grip,
                                        float speed,
                                        float seconds);

// Makes `vehicle` the same as `source`.
enum ChicaneResult chicane_vehicle_clone_from(struct ChicaneVehicle *vehicle,
                                              const struct ChicaneVehicle *source);

#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif  /* CHICANE_H */
