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

// The most gates that a track can have, its branches' included.
#define CHICANE_MAX_GATES 4096

// The most pickups that a track can have.
#define CHICANE_MAX_PICKUPS 128

// The most lines that a driver can choose from.
#define CHICANE_MAX_LINES 32

// A driver reads this many neighbours at most.
#define CHICANE_MAX_NEIGHBOURS 8

// A driver reads this many hazards at most, and as many prizes.
#define CHICANE_MAX_HAZARDS 16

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
    // Never given. It makes room in the type for later values.
    CHICANE_RESULT_MAX_ENUM = 2147483647,
} ChicaneResult;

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
    // It completed a `lap` in a `lap_time`, which may be its `best`.
    CHICANE_EVENT_KIND_LAP = 5,
    // Its race has ended with a `race_time`, a `chrono` and `beat_record`.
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
    // Never given. It makes room in the type for later values.
    CHICANE_EVENT_KIND_MAX_ENUM = 2147483647,
} ChicaneEventKind;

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

// How the distance past the last gate is measured, for racers between the same two gates.
typedef enum ChicaneRanking {
    // Along the road.
    CHICANE_RANKING_ROAD = 0,
    // Straight from the gate. Driving away from the course fools it.
    CHICANE_RANKING_GATE = 1,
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

// A computer opponent.
typedef struct ChicaneDriver ChicaneDriver;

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

// A validated course, which never changes. Gates are numbered from 0 along the main course, and then on through
// each branch.
typedef struct ChicaneTrack ChicaneTrack;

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
    uint64_t reserved[4];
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

// How far one racer is behind another.
typedef struct ChicaneGap {
    // Along the road.
    double distance;
    // How long ago the one in front was where the other is.
    double seconds;
    uint64_t reserved[1];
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
    uint64_t reserved[5];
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
    uint64_t reserved[3];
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
    uint64_t reserved[12];
} ChicaneLayout;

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
    uint64_t reserved[10];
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
    uint64_t reserved[3];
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
    uint64_t reserved[3];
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

// All that a driver knows about one tick. The lists go nearest first. They, the standing and the gap are read
// only on ticks on which the driver `looks_around`.
typedef struct ChicaneSituation {
    // Other racers within its sight.
    const struct ChicaneNeighbour *neighbours;
    // How many.
    size_t neighbour_count;
    // Things to keep clear of, the track's own obstacles included.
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
    uint64_t reserved[8];
} ChicaneSituation;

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

// The facts of a line.
typedef struct ChicaneLineInfo {
    // Seconds for a flying lap at the ideal speeds or, on an open line, from rest to its end.
    double lap_time;
    // Of the whole line.
    float length;
    // The branch of the track that it takes.
    uint32_t branch;
    // The vehicle that the speeds were worked out for.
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

// A stretch of road with more or less grip than the rest: mud, ice, a banked corner.
typedef struct ChicaneSurface {
    // The road distance at which it begins.
    float from;
    // The road distance at which it ends. On a circuit it may be less than `from`, over the start line.
    float to;
    // What the vehicle's grip is multiplied by, from 0.01 to 100.
    float grip;
    uint64_t reserved[3];
} ChicaneSurface;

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
    // Whether it is over so much time. With neither, it is practice.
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
    uint64_t reserved[13];
} ChicaneRules;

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
    uint64_t reserved[6];
} ChicaneEvent;

// Is called for each event, in order of time, with the `context` that was passed beside it. It must return: no
// exception and no longjmp. The race is busy meanwhile, so note the event and read the race afterwards.
typedef void (*ChicaneOnEvent)(const struct ChicaneEvent *event, void *context);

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
    uint64_t reserved[5];
} ChicaneRaceInfo;

// One racer's clocks and result. The clocks stop when its race ends.
typedef struct ChicaneTiming {
    // Time into the lap that it is on; zero once its race has ended.
    double current_lap;
    // The latest lap that it completed.
    double last_lap;
    // Its quickest lap.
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
    // False until it has completed a lap.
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
    uint64_t reserved[6];
} ChicaneTiming;

// A time as text, with its terminating zero.
typedef struct ChicaneTimeText {
    // As `1:23.456`, or `2:01:23.456` from an hour on.
    char text[32];
} ChicaneTimeText;

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

// Why the latest call that failed on this thread did so, in English. It is never null, and holds until the next
// failure on this thread.
const char *chicane_error_message(void);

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

// Lists a branch's centre line, derived or not.
enum ChicaneResult chicane_track_branch_road(const struct ChicaneTrack *track,
                                             uint32_t branch,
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

// Gives what the driver believes of its vehicle.
enum ChicaneResult chicane_driver_handling(const struct ChicaneDriver *driver,
                                           struct ChicaneHandling *handling);

// Changes that, as after an upgrade or damage.
enum ChicaneResult chicane_driver_set_handling(struct ChicaneDriver *driver,
                                               const struct ChicaneHandling *handling);

// Gives the driver's settings.
enum ChicaneResult chicane_driver_style(const struct ChicaneDriver *driver, struct ChicaneStyle *style);

// Changes them, at any time.
enum ChicaneResult chicane_driver_set_style(struct ChicaneDriver *driver, const struct ChicaneStyle *style);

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

// A pickup that is worth `worth` seconds.
struct ChicanePrize chicane_prize_new(struct ChicaneVec2 at, float radius, float worth);

// A vehicle alone on the road, with the race under way.
struct ChicaneSituation chicane_situation_new(struct ChicaneMotion motion, float time_step);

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

// A stretch between two road distances.
struct ChicaneSurface chicane_surface_new(float from, float to, float grip);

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

// Formats seconds for a HUD.
struct ChicaneTimeText chicane_format_time(double seconds);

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

#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif  /* CHICANE_H */
