// The header is C++ too, and its functions link from there.

#include <memory>

#include "chicane.h"

int main() {
    ChicaneTrack *made = nullptr;
    if (chicane_track_circuit_of_beams(3, &made) != CHICANE_RESULT_OK) {
        return 1;
    }
    const std::unique_ptr<ChicaneTrack, decltype(&chicane_track_free)> track(made, chicane_track_free);
    ChicaneTrackInfo info{};
    return chicane_track_info(track.get(), &info) == CHICANE_RESULT_OK && info.gate_count == 3 ? 0 : 1;
}
