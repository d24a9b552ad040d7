// Lines, drivers, recordings, and going back to an earlier state.

#include "support.h"

static double lap_time_of(ChicaneLine *line) {
    ChicaneLineInfo info;
    OK(chicane_line_info(line, &info));
    chicane_line_free(line);
    return info.lap_time;
}

static void an_optimised_line_is_the_same_in_steps_and_after_a_save(void) {
    ChicaneTrack *track = new_circuit();
    const ChicaneHandling handling = chicane_handling_sport();
    const ChicaneOptimiserPlan plan = chicane_optimiser_plan_new();
    ChicaneLine *at_once, *in_steps, *loaded, *centre;
    OK(chicane_optimiser_plan_build(&plan, track, &handling, &at_once));

    ChicaneOptimiser *optimiser;
    OK(chicane_optimiser_plan_start(&plan, track, &handling, &optimiser));
    for (bool more = true; more;) {
        OK(chicane_optimiser_step(optimiser, track, &more));
    }
    float progress;
    OK(chicane_optimiser_progress(optimiser, &progress));
    NEAR(progress, 1);
    OK(chicane_optimiser_line(optimiser, track, &in_steps));
    chicane_optimiser_free(optimiser);

    static uint8_t bytes[16384];
    size_t count;
    OK(chicane_line_save(at_once, bytes, sizeof bytes, &count));
    OK(chicane_line_load(track, &handling, bytes, count, &loaded));
    FAILS(chicane_line_load(track, &handling, bytes, count - 1, &loaded), CORRUPT, "damaged");
    const ChicaneLinePlan middle = chicane_line_plan_centre();
    OK(chicane_line_plan_build(&middle, track, &handling, &centre));

    const double best = lap_time_of(at_once), stepped = lap_time_of(in_steps), again = lap_time_of(loaded);
    NEAR(stepped, best);
    NEAR(again, best);
    EXPECT(lap_time_of(centre) > best + 1);
    chicane_track_free(track);
}

static void waypoints_and_surfaces_set_a_lines_speeds(void) {
    ChicaneTrack *track = new_circuit();
    const ChicaneHandling handling = chicane_handling_kart();
    ChicaneWaypoint waypoints[] = {chicane_waypoint_new(point(100, 0)), chicane_waypoint_new(point(100, 100)),
                                   chicane_waypoint_new(point(-100, 100)),
                                   chicane_waypoint_new(point(-100, 0))};
    waypoints[1].speed = 3;
    waypoints[1].has_speed = true;
    ChicaneLinePlan plan = chicane_line_plan_waypoints(waypoints, COUNT(waypoints));
    const ChicaneSurface ice = chicane_surface_new(350, 450, 0.1f);
    plan.surfaces = &ice;
    plan.surface_count = 1;
    ChicaneLine *line;
    OK(chicane_line_plan_build(&plan, track, &handling, &line));

    ChicaneLinePoint points[4];
    size_t count;
    OK(chicane_line_points(line, points, COUNT(points), &count));
    NEAR(points[1].speed, 3);
    EXPECT(count == 4 && points[2].speed < 0.5f * points[3].speed);
    chicane_line_free(line);

    plan = chicane_line_plan_route(0);
    FAILS(chicane_line_plan_build(&plan, track, &handling, &line), BAD_ARGUMENT, "route");
    chicane_track_free(track);
}

static void a_copy_and_a_save_both_replay_the_same_bits(void) {
    Game game = new_game();
    play(&game, 100);
    State snapshot = clone_state(&game.state);
    uint8_t race[4096], drivers[FIELD][1024];
    size_t race_size, driver_sizes[FIELD];
    OK(chicane_race_save(game.state.race, race, sizeof race, &race_size));
    for (int i = 0; i < FIELD; i++) {
        OK(chicane_driver_save(game.state.drivers[i], drivers[i], sizeof drivers[i], &driver_sizes[i]));
    }
    play(&game, 200);
    const uint64_t straight_on = hash_state(&game.state);
    EXPECT(straight_on != hash_state(&snapshot));

    copy_state(&game.state, &snapshot);
    play(&game, 200);
    EXPECT(hash_state(&game.state) == straight_on);

    OK(chicane_race_load(game.state.race, game.track, race, race_size));
    for (int i = 0; i < FIELD; i++) {
        OK(chicane_driver_load(game.state.drivers[i], drivers[i], driver_sizes[i]));
        game.state.cars[i] = snapshot.cars[i];
    }
    play(&game, 200);
    EXPECT(hash_state(&game.state) == straight_on);

    size_t needed;
    FAILS(chicane_race_save(snapshot.race, race, 10, &needed), BUFFER_TOO_SMALL, "room for 10");
    EXPECT(needed == race_size);
    race[race_size / 2] ^= 4;
    FAILS(chicane_race_load(game.state.race, game.track, race, race_size), CORRUPT, "damaged");
    race[0] = 100;
    FAILS(chicane_race_load(game.state.race, game.track, race, race_size), UNKNOWN_VERSION, "later release");
    EXPECT(hash_state(&game.state) == straight_on);
    free_state(&snapshot);
    free_game(&game);
}

static void a_driver_takes_new_settings_and_experience(void) {
    Game game = new_game();
    ChicaneDriver *driver = game.state.drivers[0];
    ChicaneStyle style = chicane_style_rookie();
    style.difficulty = CHICANE_DIFFICULTY_MEDIUM;
    OK(chicane_driver_set_style(driver, &style));
    style.aggression = 2;
    FAILS(chicane_driver_set_style(driver, &style), BAD_ARGUMENT, "aggression");
    OK(chicane_driver_style(driver, &style));
    EXPECT(style.difficulty == CHICANE_DIFFICULTY_MEDIUM && style.aggression <= 1);

    ChicaneHandling handling = chicane_handling_scaled(chicane_handling_sport(), 2);
    OK(chicane_driver_set_handling(driver, &handling));
    handling.grip = NAN;
    FAILS(chicane_driver_set_handling(driver, &handling), BAD_ARGUMENT, "grip");
    OK(chicane_driver_handling(driver, &handling));
    NEAR(handling.grip, 24);

    play(&game, 400);
    uint8_t learned[256], copied[256];
    size_t count;
    OK(chicane_driver_experience(game.state.drivers[2], learned, sizeof learned, &count));
    OK(chicane_driver_set_experience(driver, game.track, learned, count));
    OK(chicane_driver_experience(driver, copied, sizeof copied, &count));
    EXPECT(memcmp(learned, copied, count) == 0);

    ChicaneNeighbour near[CHICANE_MAX_NEIGHBOURS];
    FAILS(chicane_neighbour_finder_neighbours(game.finder, 0, 600, 600, game.state.cars, 1, near, 8, &count),
          BAD_ARGUMENT, "`field`");
    free_game(&game);
}

// A ring of 600 sides, each one unit long.
static ChicaneTrack *new_ring(void) {
    static ChicaneRoadPoint road[600];
    const float step = 6.2831853f / 600, radius = 0.5f / sinf(0.5f * step);
    for (int i = 0; i < 600; i++) {
        road[i] = chicane_road_point_new(
            point(radius * cosf(step * (float)i), radius * sinf(step * (float)i)), 6, 6);
    }
    ChicaneLayout layout = chicane_layout_circuit();
    layout.road = road;
    layout.road_count = COUNT(road);
    ChicaneTrack *track;
    OK(chicane_layout_build(&layout, &track));
    return track;
}

// At 10 units a second round the middle of the road, so that a lap takes a minute.
static void a_recorded_lap_gives_a_ghost_and_a_line(void) {
    ChicaneTrack *track = new_ring();
    ChicaneRecording *recording, *ghost, *loaded;
    OK(chicane_recording_new(track, 700, &recording));
    ChicanePosition position;
    for (int tenth = 0; tenth < 700; tenth++) {
        ChicaneSection section;
        OK(chicane_track_section(track, (float)tenth - 20, &section));
        position = chicane_position_new(section.at);
        OK(chicane_recording_record(recording, track, tenth / 10.0, &position));
    }
    FAILS(chicane_recording_record(recording, track, 71, &position), FULL, "full");
    double start, end;
    OK(chicane_recording_best_lap(recording, &start, &end));
    NEAR(end - start, 60);

    OK(chicane_recording_excerpt(recording, track, start, end, &ghost));
    static uint8_t bytes[32768];
    size_t count;
    OK(chicane_recording_save(ghost, bytes, sizeof bytes, &count));
    OK(chicane_recording_load(track, bytes, count, &loaded));
    ChicanePose pose;
    OK(chicane_recording_ghost_pose(loaded, 5, &pose));
    NEAR(atan2f(pose.at.y, pose.at.x), 6.2831853 * 5 / 60);
    ChicaneGap lead;
    OK(chicane_recording_lead_over_ghost(loaded, 5, 70, &lead));
    NEAR(lead.seconds, 2);

    const ChicaneHandling handling = chicane_handling_kart();
    ChicaneHandling shown;
    ChicaneLine *line;
    OK(chicane_recording_calibrate(recording, track, &handling, &line, &shown));
    EXPECT(fabs(lap_time_of(line) - 60) < 0.6);
    EXPECT(fabsf(shown.top_speed - 10) < 0.5f);
    OK(chicane_recording_clear(recording));
    FAILS(chicane_recording_ghost_pose(recording, 5, &pose), REFUSED, "no sample");

    chicane_recording_free(recording);
    chicane_recording_free(ghost);
    chicane_recording_free(loaded);
    chicane_track_free(track);
}

int main(void) {
    an_optimised_line_is_the_same_in_steps_and_after_a_save();
    waypoints_and_surfaces_set_a_lines_speeds();
    a_copy_and_a_save_both_replay_the_same_bits();
    a_driver_takes_new_settings_and_experience();
    a_recorded_lap_gives_a_ghost_and_a_line();
    return EXIT_SUCCESS;
}
