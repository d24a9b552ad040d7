// Assertions, and a small race whose cars do just what their drivers want.

#ifndef SUPPORT_H
#define SUPPORT_H

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "chicane.h"

#define COUNT(list) (sizeof(list) / sizeof((list)[0]))
#define EXPECT(claim) expect(claim, #claim, __FILE__, __LINE__)
#define NEAR(value, wanted) EXPECT(fabs((double)(value) - (double)(wanted)) < 1e-3)
#define OK(call) EXPECT((call) == CHICANE_RESULT_OK)
#define FAILS(call, result, words)                                                                           \
    EXPECT((call) == CHICANE_RESULT_##result && strstr(chicane_error_message(), words))

static inline void expect(bool holds, const char *claim, const char *file, int line) {
    if (!holds) {
        fprintf(stderr, "%s:%d: not so: %s\nlatest message: %s\n", file, line, claim,
                chicane_error_message());
        exit(EXIT_FAILURE);
    }
}

static inline ChicaneVec2 point(float x, float y) {
    return (ChicaneVec2){x, y};
}

// A rectangle of 600 units, with a pickup and an obstacle on its first straight.
static inline ChicaneTrack *new_circuit(void) {
    const ChicaneVec2 corners[] = {{0, 0}, {100, 0}, {100, 100}, {-100, 100}, {-100, 0}};
    ChicaneRoadPoint road[COUNT(corners)];
    for (size_t i = 0; i < COUNT(corners); i++) {
        road[i] = chicane_road_point_new(corners[i], 9, 8);
    }
    const ChicanePickup pickup = chicane_pickup_new(point(30, 0), 9);
    const ChicaneObstacle obstacle = chicane_obstacle_new(point(50, 8), 1);
    ChicaneLayout layout = chicane_layout_circuit();
    layout.road = road;
    layout.road_count = COUNT(road);
    layout.pickups = &pickup;
    layout.pickup_count = 1;
    layout.obstacles = &obstacle;
    layout.obstacle_count = 1;
    ChicaneTrack *track;
    OK(chicane_layout_build(&layout, &track));
    return track;
}

enum { FIELD = 3, TICK_RATE = 20 };

// All that changes in a race.
typedef struct State {
    ChicaneRace *race;
    ChicaneDriver *drivers[FIELD];
    ChicaneNeighbour cars[FIELD];
} State;

typedef struct Game {
    ChicaneTrack *track;
    ChicaneLine *line;
    ChicaneNeighbourFinder *finder;
    State state;
    int finishers;
    int decisions_in_traffic;
} Game;

static inline Game new_game(void) {
    Game game = {.track = new_circuit()};
    const ChicaneHandling handling = chicane_handling_kart();
    const ChicaneLinePlan plan = chicane_line_plan_centre();
    OK(chicane_line_plan_build(&plan, game.track, &handling, &game.line));
    OK(chicane_neighbour_finder_new(game.track, &game.finder));
    ChicaneRules rules = chicane_rules_laps(1);
    rules.tick_rate = TICK_RATE;
    OK(chicane_race_new(game.track, &rules, &game.state.race));

    for (uint32_t racer = 0; racer < FIELD; racer++) {
        ChicanePose slot;
        OK(chicane_track_grid_slot(game.track, racer, handling.length, &slot));
        const ChicaneEntry entry = chicane_entry_at(slot.at);
        OK(chicane_race_enter(game.state.race, game.track, &entry, NULL));
        const ChicaneMotion at_rest = chicane_motion_new(slot.at, point(0, 0), slot.facing);
        game.state.cars[racer] = chicane_neighbour_new(racer, at_rest, handling.length, handling.width);
        ChicaneStyle style = chicane_style_varied(racer);
        style.pace = 0.5f + 0.2f * (float)racer;
        style.learning = true;
        OK(chicane_driver_new(&handling, &style, racer, &game.state.drivers[racer]));
    }
    return game;
}

static inline void count_finishers(const ChicaneEvent *event, void *game) {
    ((Game *)game)->finishers += event->kind == CHICANE_EVENT_KIND_FINISH;
}

static inline ChicaneDecision decide(Game *game, uint32_t racer) {
    State *state = &game->state;
    ChicaneSituation situation = chicane_situation_new(state->cars[racer].motion, 1.0f / TICK_RATE);
    ChicaneDriverInfo info;
    OK(chicane_driver_info(state->drivers[racer], &info));
    OK(chicane_race_standing(state->race, racer, &situation.standing));
    situation.has_standing = true;

    ChicaneNeighbour neighbours[CHICANE_MAX_NEIGHBOURS];
    OK(chicane_neighbour_finder_neighbours(game->finder, racer, info.sight[0], info.sight[1], state->cars,
                                           FIELD, neighbours, COUNT(neighbours), &situation.neighbour_count));
    situation.neighbours = neighbours;
    ChicaneObstacle obstacle = chicane_obstacle_new(point(0, 0), 0);
    OK(chicane_track_obstacles_near(game->track, situation.motion.position, info.sight[1], &obstacle, 1,
                                    &situation.hazard_count));
    const ChicaneHazard hazard = chicane_hazard_from_obstacle(obstacle);
    situation.hazards = &hazard;

    const ChicaneLine *lines[] = {game->line, game->line};
    ChicaneDecision decision;
    OK(chicane_driver_drive(state->drivers[racer], game->track, lines, COUNT(lines), &situation, &decision));
    game->decisions_in_traffic +=
        decision.mode == CHICANE_MODE_PASSING || decision.mode == CHICANE_MODE_FOLLOWING;
    return decision;
}

static inline void head_for_target(ChicaneMotion *motion, const ChicaneDecision *decision) {
    const ChicaneVec2 way = {decision->target.x - motion->position.x,
                             decision->target.y - motion->position.y};
    const float length = hypotf(way.x, way.y);
    if (length > 0) {
        motion->facing = point(way.x / length, way.y / length);
    }
    const float speed =
        fminf(fabsf(decision->target_speed), hypotf(motion->velocity.x, motion->velocity.y) + 0.25f);
    motion->velocity = point(motion->facing.x * speed, motion->facing.y * speed);
    motion->position.x += motion->velocity.x / TICK_RATE;
    motion->position.y += motion->velocity.y / TICK_RATE;
}

static inline void play(Game *game, int ticks) {
    for (int tick = 0; tick < ticks; tick++) {
        ChicanePosition positions[FIELD];
        for (uint32_t racer = 0; racer < FIELD; racer++) {
            ChicaneSpot spot;
            OK(chicane_race_spot(game->state.race, game->track, racer, &spot));
            OK(chicane_neighbour_finder_update(game->finder, racer, spot.distance));
        }
        for (uint32_t racer = 0; racer < FIELD; racer++) {
            const ChicaneDecision decision = decide(game, racer);
            head_for_target(&game->state.cars[racer].motion, &decision);
            positions[racer] = chicane_position_new(game->state.cars[racer].motion.position);
        }
        OK(chicane_race_step(game->state.race, game->track, positions, FIELD, count_finishers, game));
    }
}

static inline State clone_state(const State *source) {
    State state = *source;
    OK(chicane_race_clone(source->race, &state.race));
    for (int racer = 0; racer < FIELD; racer++) {
        OK(chicane_driver_clone(source->drivers[racer], &state.drivers[racer]));
    }
    return state;
}

static inline void copy_state(State *state, const State *source) {
    OK(chicane_race_clone_from(state->race, source->race));
    for (int racer = 0; racer < FIELD; racer++) {
        OK(chicane_driver_clone_from(state->drivers[racer], source->drivers[racer]));
        state->cars[racer] = source->cars[racer];
    }
}

static inline uint64_t hash_state(const State *state) {
    uint64_t hash, part;
    OK(chicane_race_hash(state->race, &hash));
    for (int racer = 0; racer < FIELD; racer++) {
        OK(chicane_driver_hash(state->drivers[racer], &part));
        hash = hash * 31 + part;
    }
    return hash;
}

static inline void free_state(State *state) {
    chicane_race_free(state->race);
    for (int racer = 0; racer < FIELD; racer++) {
        chicane_driver_free(state->drivers[racer]);
    }
}

// The track goes first, since handles may be freed in any order.
static inline void free_game(Game *game) {
    chicane_track_free(game->track);
    chicane_line_free(game->line);
    chicane_neighbour_finder_free(game->finder);
    free_state(&game->state);
}

#endif
