// Tracks and the referee, against values worked out by hand.

#include "support.h"

typedef struct Log {
    ChicaneEvent events[64];
    size_t count;
} Log;

static void note(const ChicaneEvent *event, void *context) {
    Log *log = context;
    EXPECT(log->count < COUNT(log->events));
    log->events[log->count++] = *event;
}

static const ChicaneEvent *last(const Log *log, uint32_t racer, ChicaneEventKind kind) {
    const ChicaneEvent *found = NULL;
    for (size_t i = 0; i < log->count; i++) {
        found = log->events[i].racer == racer && log->events[i].kind == kind ? &log->events[i] : found;
    }
    EXPECT(found != NULL);
    return found;
}

// Gates at x = 0, 50 and 100, and a pickup at x = 20 that freezes for half a second.
static ChicaneTrack *new_sprint(void) {
    ChicaneGate gates[3];
    for (int i = 0; i < 3; i++) {
        gates[i] = chicane_gate_new(point(50.0f * (float)i, -5), point(50.0f * (float)i, 5));
    }
    ChicanePickup pickup = chicane_pickup_new(point(20, 2), 1);
    pickup.freeze = 0.5f;
    pickup.tag = 7;
    ChicaneLayout layout = chicane_layout_open_course();
    layout.gates = gates;
    layout.gate_count = COUNT(gates);
    layout.pickups = &pickup;
    layout.pickup_count = 1;
    ChicaneTrack *track;
    OK(chicane_layout_build(&layout, &track));
    return track;
}

static ChicaneRace *new_race(const ChicaneTrack *track, ChicaneRules rules, ChicaneEntry entry,
                             uint32_t field) {
    ChicaneRace *race;
    OK(chicane_race_new(track, &rules, &race));
    for (uint32_t expected = 0, racer; expected < field; expected++) {
        OK(chicane_race_enter(race, track, &entry, &racer));
        EXPECT(racer == expected);
    }
    return race;
}

static void a_sprint_is_timed_and_ranked(void) {
    ChicaneTrack *track = new_sprint();
    ChicaneRules rules = chicane_rules_laps(1);
    rules.tick_rate = 10;
    rules.record = 5;
    rules.has_record = true;
    ChicaneRace *race = new_race(track, rules, chicane_entry_at(point(-2, 2)), 3);
    OK(chicane_race_add_penalty(race, 0, 0.25));

    Log log = {0};
    for (int tick = 1; tick <= 52; tick++) {
        ChicanePosition positions[] = {chicane_position_new(point((float)tick - 2, -2)),
                                       chicane_position_new(point(2.0f * (float)tick - 2, 2)),
                                       chicane_position_new(point(NAN, NAN))};
        positions[2].absent = true;
        OK(chicane_race_step(race, track, positions, COUNT(positions), note, &log));
    }
    const ChicaneEvent *finish = last(&log, 1, CHICANE_EVENT_KIND_FINISH);
    NEAR(finish->time, 5.1);
    NEAR(finish->race_time, 5.1);
    NEAR(finish->chrono, 4.6);
    EXPECT(finish->has_beat_record && finish->beat_record &&
           last(&log, 1, CHICANE_EVENT_KIND_FINAL_PLACE)->won);
    EXPECT(last(&log, 1, CHICANE_EVENT_KIND_PICKUP)->tag == 7 &&
           last(&log, 1, CHICANE_EVENT_KIND_GATE)->gate == 2);
    EXPECT(last(&log, 0, CHICANE_EVENT_KIND_PLACE)->from == 1 &&
           last(&log, 0, CHICANE_EVENT_KIND_PLACE)->to == 2);

    uint32_t order[3];
    size_t count;
    OK(chicane_race_order(race, order, COUNT(order), &count));
    EXPECT(count == 3 && order[0] == 1 && order[1] == 0 && order[2] == 2);
    ChicaneStanding standing;
    OK(chicane_race_standing(race, 0, &standing));
    EXPECT(standing.status == CHICANE_STATUS_RACING && standing.place == 2 && standing.has_gap_ahead);
    NEAR(standing.progress, 50);
    ChicaneGap gap;
    OK(chicane_race_gap(race, 0, 2, &gap));
    NEAR(gap.distance, 52);
    ChicaneTiming timing;
    OK(chicane_race_timing(race, 0, &timing));
    NEAR(timing.time, 5.45);
    EXPECT(!timing.has_won && !timing.has_best_lap &&
           strcmp(chicane_format_time(timing.time).text, "0:05.450") == 0);
    bool collected;
    OK(chicane_race_has_collected(race, 1, 0, &collected));
    EXPECT(collected);

    OK(chicane_race_retire(race, track, 2, note, &log));
    NEAR(last(&log, 2, CHICANE_EVENT_KIND_RETIRED)->time, 5.2);
    FAILS(chicane_race_retire(race, track, 2, NULL, NULL), REFUSED, "racer 2");
    chicane_race_free(race);
    chicane_track_free(track);
}

static void a_teleport_past_a_gate_is_a_miss(void) {
    ChicaneTrack *track = new_sprint();
    ChicaneRace *race = new_race(track, chicane_rules_laps(1), chicane_entry_at(point(30, 0)), 1);
    ChicanePosition position = chicane_position_new(point(80, 0));
    position.teleported = true;
    Log log = {0};
    OK(chicane_race_step(race, track, &position, 1, note, &log));
    EXPECT(last(&log, 0, CHICANE_EVENT_KIND_MISSED_GATE)->gate == 1);
    ChicanePose pose;
    OK(chicane_race_respawn_pose(race, track, 0, &pose));
    // The teleport gains nothing: it is put back where it left from.
    EXPECT(pose.at.x > 20 && pose.at.x <= 30.01f && pose.facing.x > 0.99f);
    chicane_race_free(race);
    chicane_track_free(track);
}

static void beams_time_a_lap(void) {
    ChicaneTrack *track;
    OK(chicane_track_circuit_of_beams(1, &track));
    ChicaneRules rules = chicane_rules_practice();
    rules.tick_rate = 1;
    ChicaneRace *race = new_race(track, rules, chicane_entry_new(), 1);
    ChicaneReport report = chicane_report_new(0, 0);
    report.fraction = 0.25f;
    Log log = {0};
    for (int tick = 0; tick < 4; tick++) {
        OK(chicane_race_step_reports(race, track, &report, tick % 3 == 0, note, &log));
    }
    NEAR(last(&log, 0, CHICANE_EVENT_KIND_LAP)->lap_time, 3.25);
    ChicaneSpot spot;
    FAILS(chicane_race_spot(race, track, 0, &spot), REFUSED, "beams");
    chicane_race_free(race);
    chicane_track_free(track);
}

static void uneven_samples_become_ticks(void) {
    ChicaneResampler *resampler;
    OK(chicane_resampler_new(10, &resampler));
    const double times[] = {0, 0.04, 0.25};
    int ticks = 0;
    for (size_t i = 0; i < COUNT(times); i++) {
        ChicanePosition position = chicane_position_new(point(100 * (float)times[i], 0));
        OK(chicane_resampler_push(resampler, times[i], &position));
        for (bool ready; OK(chicane_resampler_is_ready(resampler, &ready)), ready; ticks++) {
            OK(chicane_resampler_next_tick(resampler, &position));
            NEAR(position.at.x, 10 * ticks);
        }
    }
    EXPECT(ticks == 3);
    chicane_resampler_free(resampler);
}

static void a_track_reads_back(void) {
    ChicaneTrack *track = new_circuit();
    ChicaneTrackInfo info;
    OK(chicane_track_info(track, &info));
    EXPECT(info.is_closed && !info.road_is_derived && info.gate_count >= 3);
    NEAR(info.length, 600);

    ChicaneRoadPoint road[5];
    size_t count;
    OK(chicane_track_road(track, NULL, 0, &count));
    EXPECT(count == 5);
    FAILS(chicane_track_road(track, road, 4, &count), BUFFER_TOO_SMALL, "room for 4 of 5");
    OK(chicane_track_road(track, road, count, &count));
    NEAR(road[3].at.x + road[3].left, -91);

    ChicaneGate gate;
    OK(chicane_track_gate(track, 0, &gate));
    EXPECT(gate.has_forward && gate.forward.x > 0.99f);
    FAILS(chicane_track_gate(track, info.gate_count, &gate), BAD_ARGUMENT, "no gate");
    ChicaneSection section;
    OK(chicane_track_section(track, 750, &section));
    NEAR(section.at.y, 50);
    ChicaneSpot spot;
    OK(chicane_track_locate(track, point(0, 100), &spot));
    OK(chicane_track_follow(track, &spot, point(-10, 97)));
    NEAR(spot.distance, 310);
    NEAR(spot.offset, 3);
    chicane_track_free(track);
}

static void branches_and_routes_arrive(void) {
    ChicaneGate gates[4];
    for (int i = 0; i < 4; i++) {
        gates[i] = chicane_gate_new(point(100.0f * (float)i, -8), point(100.0f * (float)i, 8));
    }
    const ChicaneGate detour = chicane_gate_new(point(150, 30), point(150, 46));
    ChicaneBranch branch = chicane_branch_new(1, 2, &detour, 1);
    const ChicaneWaypoint waypoints[] = {chicane_waypoint_new(point(-10, 0)),
                                         chicane_waypoint_new(point(310, 0))};
    const ChicaneRoute route = chicane_route_new(waypoints, COUNT(waypoints));
    ChicaneLayout layout = chicane_layout_open_course();
    layout.gates = gates;
    layout.gate_count = COUNT(gates);
    layout.branches = &branch;
    layout.routes = &route;
    layout.branch_count = layout.route_count = 1;
    ChicaneTrack *track;
    OK(chicane_layout_build(&layout, &track));

    ChicaneGate gate;
    OK(chicane_track_gate(track, 4, &gate));
    NEAR(gate.b.y, 46);
    size_t count;
    OK(chicane_track_route(track, 0, NULL, 0, &count));
    EXPECT(count == 2);
    OK(chicane_track_branch_road(track, 0, NULL, 0, &count));
    EXPECT(count >= 3);
    chicane_track_free(track);

    gates[2].b = gates[2].a;
    FAILS(chicane_layout_build(&layout, &track), BAD_TRACK, "gate 2");
    branch.gates = NULL;
    FAILS(chicane_layout_build(&layout, &track), NULL_POINTER, "`branch.gates`");
    layout.gate_count = SIZE_MAX / 2;
    FAILS(chicane_layout_build(&layout, &track), BAD_SIZE, "`layout.gates`");
}

static void read_the_race(const ChicaneEvent *event, void *race) {
    ChicaneStanding standing;
    FAILS(chicane_race_standing(race, event->racer, &standing), BUSY, "another call");
    FAILS(chicane_race_add_penalty(race, event->racer, 1), BUSY, "another call");
}

static void a_refused_call_changes_nothing(void) {
    ChicaneTrack *track = new_sprint(), *other = new_circuit();
    ChicaneRace *race = new_race(track, chicane_rules_laps(1), chicane_entry_at(point(-2, 0)), 2);
    uint64_t before, after;
    OK(chicane_race_hash(race, &before));

    ChicanePosition positions[] = {chicane_position_new(point(1, 0)),
                                   chicane_position_new(point(INFINITY, 0))};
    FAILS(chicane_race_step(race, track, positions, 2, NULL, NULL), BAD_ARGUMENT, "racer 1");
    positions[1] = positions[0];
    FAILS(chicane_race_step(race, track, positions, 1, NULL, NULL), BAD_SIZE, "1 positions for 2");
    FAILS(chicane_race_step(race, track, positions, SIZE_MAX, NULL, NULL), BAD_SIZE,
          "more than one call takes");
    FAILS(chicane_race_step(race, other, positions, 2, NULL, NULL), WRONG_TRACK, "track");
    FAILS(chicane_race_add_penalty(race, UINT32_MAX, 1), BAD_ARGUMENT, "there is no racer");
    OK(chicane_race_clone_from(race, race));
    OK(chicane_race_hash(race, &after));
    EXPECT(after == before);

    ChicaneRules rules = chicane_rules_laps(0);
    FAILS(chicane_race_new(track, &rules, &race), BAD_ARGUMENT, "`laps`");
    rules.finish = 99;
    FAILS(chicane_race_new(track, &rules, &race), BAD_ARGUMENT, "`finish`");

    positions[1] = positions[0];
    OK(chicane_race_step(race, track, positions, 2, read_the_race, race));
    EXPECT(strstr(chicane_error_message(), "another call"));

    const ChicaneEntry entry = chicane_entry_at(point(-2, 0));
    for (int racer = 2; racer < CHICANE_MAX_RACERS; racer++) {
        OK(chicane_race_enter(race, track, &entry, NULL));
    }
    FAILS(chicane_race_enter(race, track, &entry, NULL), FULL, "256");
    chicane_race_free(race);
    chicane_track_free(track);
    chicane_track_free(other);
}

int main(void) {
    a_sprint_is_timed_and_ranked();
    a_teleport_past_a_gate_is_a_miss();
    beams_time_a_lap();
    uneven_samples_become_ticks();
    a_track_reads_back();
    branches_and_routes_arrive();
    a_refused_call_changes_nothing();
    return EXIT_SUCCESS;
}
