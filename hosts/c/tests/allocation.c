// Only making a handle allocates. The linker's --wrap sends the static library's allocations through here.

#include "support.h"

static int allocations;

#define COUNTED(type, name, parameters, arguments)                                                           \
    type __real_##name parameters;                                                                           \
    type __wrap_##name parameters;                                                                           \
    type __wrap_##name parameters {                                                                          \
        allocations++;                                                                                       \
        return __real_##name arguments;                                                                      \
    }

COUNTED(void *, malloc, (size_t size), (size))
COUNTED(void *, calloc, (size_t count, size_t size), (count, size))
COUNTED(void *, realloc, (void *block, size_t size), (block, size))
COUNTED(int, posix_memalign, (void **block, size_t alignment, size_t size), (block, alignment, size))

int main(void) {
    Game game = new_game();
    allocations = 0;
    State snapshot = clone_state(&game.state);
    EXPECT(allocations > FIELD); // So the count can be trusted.

    allocations = 0;
    for (ChicaneRaceInfo race = {0}; !race.is_over;) {
        copy_state(&snapshot, &game.state);
        play(&game, 5);
        copy_state(&game.state, &snapshot);
        play(&game, TICK_RATE);
        OK(chicane_race_info(game.state.race, &race));
        EXPECT(race.time < 300);
    }
    EXPECT(game.decisions_in_traffic > 0);

    uint8_t bytes[4096];
    size_t count;
    const ChicaneReport report = chicane_report_new(0, 1);
    OK(chicane_race_step_reports(snapshot.race, game.track, &report, 1, NULL, NULL));
    OK(chicane_race_save(game.state.race, bytes, sizeof bytes, &count));
    OK(chicane_race_load(snapshot.race, game.track, bytes, count));
    OK(chicane_driver_save(game.state.drivers[0], bytes, sizeof bytes, &count));
    OK(chicane_driver_load(snapshot.drivers[0], bytes, count));
    EXPECT(hash_state(&snapshot) != 0);
    FAILS(chicane_race_step(snapshot.race, game.track, NULL, 0, NULL, NULL), BAD_SIZE, "0 positions for 3");
    EXPECT(allocations == 0);

    free_state(&snapshot);
    free_game(&game);
    return EXIT_SUCCESS;
}
