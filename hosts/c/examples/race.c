// A race of six drivers in a game that has physics of its own. See docs/c.md for how to build it.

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

// The game's physics: a car that goes where it points, and runs wide when it asks for more grip than there
// is.

typedef struct Car {
    ChicaneVec2 at;
    float heading;
    float speed;
    float wheel;
} Car;

static float within(float value, float limit) {
    return fmaxf(-limit, fminf(limit, value));
}

static void move_car(Car *car, const ChicaneHandling *handling, ChicaneControls controls) {
    const float engine = controls.throttle * handling->acceleration * TIME_STEP;
    car->speed = within(car->speed + engine, handling->top_speed);
    car->speed -= within(car->speed, controls.brake * handling->braking * TIME_STEP);

    car->wheel += within(controls.steer - car->wheel, TIME_STEP / handling->steer_time);
    const float most_turn = handling->grip / fmaxf(fabsf(car->speed), 1.0f);
    car->heading += within(car->speed * car->wheel / handling->turn_radius, most_turn) * TIME_STEP;

    car->at.x += cosf(car->heading) * car->speed * TIME_STEP;
    car->at.y += sinf(car->heading) * car->speed * TIME_STEP;
}

static Car car_at(ChicanePose pose) {
    return (Car){.at = pose.at, .heading = atan2f(pose.facing.y, pose.facing.x)};
}

static ChicaneMotion motion_of(const Car *car) {
    const ChicaneVec2 facing = {cosf(car->heading), sinf(car->heading)};
    return chicane_motion_new(car->at, (ChicaneVec2){facing.x * car->speed, facing.y * car->speed}, facing);
}

// The race.

typedef struct Game {
    ChicaneHandling handling;
    ChicaneTrack *track;
    ChicaneLine *line;
    ChicaneRace *race;
    ChicaneNeighbourFinder *finder;
    ChicaneDriver *drivers[FIELD];
    Car cars[FIELD];
    int finishers;
} Game;

static void build_track(Game *game) {
    enum { POINTS = 48 };
    ChicaneRoadPoint road[POINTS];
    for (int i = 0; i < POINTS; i++) {
        const float angle = 6.2831853f * (float)i / POINTS;
        const float radius = 90.0f + 22.0f * cosf(3.0f * angle);
        road[i] =
            chicane_road_point_new((ChicaneVec2){radius * cosf(angle), radius * sinf(angle)}, 6.0f, 6.0f);
    }
    ChicaneLayout layout = chicane_layout_circuit();
    layout.road = road;
    layout.road_count = POINTS;
    check(chicane_layout_build(&layout, &game->track));

    const ChicaneOptimiserPlan plan = chicane_optimiser_plan_new();
    check(chicane_optimiser_plan_build(&plan, game->track, &game->handling, &game->line));
}

static void line_up(Game *game) {
    ChicaneRules rules = chicane_rules_laps(LAPS);
    rules.tick_rate = TICK_RATE;
    rules.countdown = 3.0;
    rules.time_limit = 300.0;
    rules.has_time_limit = true;
    check(chicane_race_new(game->track, &rules, &game->race));
    check(chicane_neighbour_finder_new(game->track, &game->finder));

    for (uint32_t racer = 0; racer < FIELD; racer++) {
        ChicanePose slot;
        check(chicane_track_grid_slot(game->track, racer, game->handling.length, &slot));
        game->cars[racer] = car_at(slot);
        const ChicaneEntry entry = chicane_entry_at(slot.at);
        check(chicane_race_enter(game->race, game->track, &entry, NULL));
        const ChicaneStyle style = chicane_style_varied(racer);
        check(chicane_driver_new(&game->handling, &style, racer, &game->drivers[racer]));
    }
}

static ChicaneDecision decide(Game *game, uint32_t racer, const ChicaneNeighbour field[FIELD]) {
    ChicaneSituation situation = chicane_situation_new(field[racer].motion, TIME_STEP);
    ChicaneNeighbour neighbours[CHICANE_MAX_NEIGHBOURS];
    ChicaneDriverInfo driver;
    check(chicane_driver_info(game->drivers[racer], &driver));
    if (driver.looks_around) {
        check(chicane_race_standing(game->race, racer, &situation.standing));
        situation.has_standing = true;
        check(chicane_neighbour_finder_neighbours(game->finder, racer, driver.sight[0], driver.sight[1],
                                                  field, FIELD, neighbours, CHICANE_MAX_NEIGHBOURS,
                                                  &situation.neighbour_count));
        situation.neighbours = neighbours;
    }
    const ChicaneLine *lines[] = {game->line};
    ChicaneDecision decision;
    check(chicane_driver_drive(game->drivers[racer], game->track, lines, 1, &situation, &decision));
    return decision;
}

static void announce(const ChicaneEvent *event, void *context) {
    Game *game = context;
    if (event->kind == CHICANE_EVENT_KIND_FINISH) {
        game->finishers++;
        printf("racer %u finished in %s\n", (unsigned)event->racer,
               chicane_format_time(event->race_time).text);
    }
}

static void step(Game *game) {
    ChicaneNeighbour field[FIELD];
    for (uint32_t racer = 0; racer < FIELD; racer++) {
        const ChicaneMotion motion = motion_of(&game->cars[racer]);
        field[racer] = chicane_neighbour_new(racer, motion, game->handling.length, game->handling.width);
        ChicaneSpot spot;
        check(chicane_race_spot(game->race, game->track, racer, &spot));
        check(chicane_neighbour_finder_update(game->finder, racer, spot.distance));
    }

    ChicanePosition positions[FIELD];
    for (uint32_t racer = 0; racer < FIELD; racer++) {
        const ChicaneDecision decision = decide(game, racer, field);
        if (decision.wants_respawn) {
            ChicanePose pose;
            check(chicane_race_respawn_pose(game->race, game->track, racer, &pose));
            check(chicane_driver_relocate(game->drivers[racer]));
            game->cars[racer] = car_at(pose);
        } else {
            move_car(&game->cars[racer], &game->handling, decision.controls);
        }
        positions[racer] = chicane_position_new(game->cars[racer].at);
        positions[racer].teleported = decision.wants_respawn;
    }
    check(chicane_race_step(game->race, game->track, positions, FIELD, announce, game));
}

int main(void) {
    Game game = {.handling = chicane_handling_kart()};
    build_track(&game);
    line_up(&game);

    ChicaneRaceInfo race;
    do {
        step(&game);
        check(chicane_race_info(game.race, &race));
    } while (!race.is_over);

    for (int racer = 0; racer < FIELD; racer++) {
        chicane_driver_free(game.drivers[racer]);
    }
    chicane_neighbour_finder_free(game.finder);
    chicane_race_free(game.race);
    chicane_line_free(game.line);
    chicane_track_free(game.track);
    return game.finishers == FIELD ? EXIT_SUCCESS : EXIT_FAILURE;
}
