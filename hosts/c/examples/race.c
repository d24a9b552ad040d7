// A whole race in a game that has physics of its own: from measuring its kart to the results. See docs/c.md
// for how to build it.

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "chicane.h"

enum { FIELD = 6, TICK_RATE = 60, LAPS = 2 };
static const float TIME_STEP = 1.0f / TICK_RATE;

static void check(ChicaneResult result) {
    if (result != CHICANE_RESULT_OK) {
        fprintf(stderr, "error: %s\n", chicane_error_message());
        exit(EXIT_FAILURE);
    }
}

// The game's physics: a kart that goes where it points, and runs wide when it asks for more grip than there
// is.

typedef struct Kart {
    ChicaneVec2 at;
    float heading;
    float speed;
} Kart;

static float within(float value, float limit) {
    return fmaxf(-limit, fminf(limit, value));
}

static void move_kart(Kart *kart, ChicaneControls controls) {
    kart->speed += (7.0f * controls.throttle - 0.25f * kart->speed) * TIME_STEP;
    kart->speed -= within(kart->speed, 12.0f * controls.brake * TIME_STEP);
    const float most_turn = 14.0f / fmaxf(fabsf(kart->speed), 1.0f);
    kart->heading += within(kart->speed * controls.steer / 3.0f, most_turn) * TIME_STEP;
    kart->at.x += cosf(kart->heading) * kart->speed * TIME_STEP;
    kart->at.y += sinf(kart->heading) * kart->speed * TIME_STEP;
}

static ChicaneMotion motion_of(const Kart *kart) {
    const ChicaneVec2 facing = {cosf(kart->heading), sinf(kart->heading)};
    return chicane_motion_new(kart->at, (ChicaneVec2){facing.x * kart->speed, facing.y * kart->speed},
                              facing);
}

// The race.

static void measure(ChicaneHandling *handling) {
    ChicaneShakedown *shakedown;
    check(chicane_shakedown_new(1.8f, 1.3f, &shakedown));
    Kart kart = {{0, 0}, 0, 0};
    for (bool is_over = false; !is_over;) {
        const ChicaneMotion motion = motion_of(&kart);
        ChicaneControls controls;
        check(chicane_shakedown_drive(shakedown, &motion, TIME_STEP, &controls, &is_over));
        move_kart(&kart, controls);
    }
    check(chicane_shakedown_handling(shakedown, handling));
    chicane_shakedown_free(shakedown);
}

// With a pickup on the first straight, and a wall across half of the second.
static ChicaneTrack *build_circuit(void) {
    enum { CORNERS = 5 };
    const ChicaneVec2 corners[CORNERS] = {{0, 0}, {80, 0}, {80, 60}, {-80, 60}, {-80, 0}};
    ChicaneRoadPoint road[CORNERS];
    for (int i = 0; i < CORNERS; i++) {
        road[i] = chicane_road_point_new(corners[i], 7.0f, 7.0f);
    }
    ChicanePickup pickup = chicane_pickup_new((ChicaneVec2){40, 0}, 2.0f);
    pickup.freeze = 2.0f;
    ChicaneObstacle wall = chicane_obstacle_new((ChicaneVec2){0, 60}, 0.3f);
    wall.to = (ChicaneVec2){0, 67};
    wall.has_to = true;

    ChicaneLayout layout = chicane_layout_circuit();
    layout.road = road;
    layout.road_count = CORNERS;
    layout.pickups = &pickup;
    layout.pickup_count = 1;
    layout.obstacles = &wall;
    layout.obstacle_count = 1;
    ChicaneTrack *track;
    check(chicane_layout_build(&layout, &track));
    return track;
}

static ChicaneField *line_up(const ChicaneTrack *track, const ChicaneLine *line,
                             const ChicaneHandling *handling) {
    ChicaneLineInfo ideal;
    check(chicane_line_info(line, &ideal));
    ChicaneRules rules = chicane_rules_laps(LAPS);
    rules.tick_rate = TICK_RATE;
    rules.countdown = 3.0;
    check(chicane_rules_generous_time_limit(&rules, ideal.lap_time));

    ChicaneField *field;
    check(chicane_field_new(track, &rules, &field));
    for (uint32_t seed = 0; seed < FIELD; seed++) {
        const ChicaneStyle style = chicane_style_varied(seed);
        const ChicaneContender contender = chicane_contender_new();
        ChicaneDriver *driver;
        check(chicane_driver_new(handling, &style, seed, &driver));
        check(chicane_field_enter(field, track, driver, &contender, NULL));
        chicane_driver_free(driver);
    }
    return field;
}

typedef struct Tally {
    int finishes, pickups, respawns, changes_of_place;
} Tally;

static void announce(const ChicaneEvent *event, void *context) {
    Tally *tally = context;
    tally->pickups += event->kind == CHICANE_EVENT_KIND_PICKUP;
    tally->respawns += event->kind == CHICANE_EVENT_KIND_RESPAWN;
    tally->changes_of_place += event->kind == CHICANE_EVENT_KIND_PLACE;
    if (event->kind == CHICANE_EVENT_KIND_FINISH) {
        printf("%d. racer %u in %s\n", ++tally->finishes, (unsigned)event->racer,
               chicane_format_time(event->race_time).text);
    }
}

static void step(ChicaneField *field, const ChicaneTrack *track, const ChicaneLine *line, Kart karts[FIELD],
                 Tally *tally) {
    ChicaneCommand commands[FIELD];
    ChicaneCondition conditions[FIELD];
    size_t count;
    check(chicane_field_commands(field, commands, FIELD, &count));
    for (size_t racer = 0; racer < count; racer++) {
        const ChicanePose pose = commands[racer].pose;
        if (commands[racer].kind == CHICANE_COMMAND_KIND_PLACE) {
            karts[racer] = (Kart){pose.at, atan2f(pose.facing.y, pose.facing.x), 0};
        } else {
            move_kart(&karts[racer], commands[racer].controls); // A player's kart would take the pad.
        }
        conditions[racer] = chicane_condition_new(motion_of(&karts[racer]));
    }
    check(chicane_field_step(field, track, &line, 1, conditions, count, NULL, announce, tally));
}

int main(void) {
    ChicaneHandling handling;
    measure(&handling);
    ChicaneTrack *track = build_circuit();
    ChicaneLine *line;
    size_t line_count;
    check(chicane_line_for_track(track, &handling, &line, 1, &line_count));
    ChicaneField *field = line_up(track, line, &handling);

    Kart karts[FIELD];
    Tally tally = {0, 0, 0, 0};
    ChicaneRaceInfo race;
    do {
        step(field, track, line, karts, &tally);
        check(chicane_race_info(chicane_field_race(field), &race));
        if (race.ticks == 600) {
            check(chicane_field_respawn(field, 0)); // As when a kart falls off the world.
        }
    } while (!race.is_over);

    chicane_field_free(field);
    chicane_line_free(line);
    chicane_track_free(track);
    const bool had_it_all = tally.pickups > 0 && tally.respawns == 1 && tally.changes_of_place > 0;
    return tally.finishes == FIELD && had_it_all ? EXIT_SUCCESS : EXIT_FAILURE;
}
