#pragma once

#include "mined/records/playback.h"
#include "mined/solver/replay_guesses.h"
#include "mined/ui/board_view.h"
#include "pm/controls/sliders.h"

// The controls of the replay viewer. Each reads the playback, which must outlive it.
namespace mined {

constexpr int side_width = 210;  // of the column beside the board

// The board, with the player's pointer and its trail over it.
class ReplayBoard : public BoardView {
public:
    // Smaller than a player could click, so that every game played on this screen can be watched on it.
    static constexpr int least_watched_square = 10;

    ReplayBoard(const Playback& playback, std::function<Scene()> scene);

    pm::Extent least_size() const override;
    // The squares' own topics tell how to click them, which does nothing here.
    desk::TopicId topic_at(pm::Point) override { return "replay-viewer"_topic; }

private:
    struct Spot {
        pm::Point at;
        bool press;

        bool operator==(const Spot&) const = default;
    };

    std::vector<Spot> spots() const;
    void repaint_trail();
    void refresh() override;
    void paint() override;

    const Playback& playback_;
    std::vector<Spot> trail_;
};

pm::Slider::Mark guess_mark(bool forced, int value);

// Says what the slider's marks mean, and how many there are. Until the solver is done there is no list.
class GuessKey : public pm::Control {
public:
    explicit GuessKey(const std::optional<std::vector<Guess>>& guesses)
        : Control("replay-guesses"_topic), guesses_(guesses) {}

    pm::Extent natural_size() const override;
    pm::Accessible accessible() override;

private:
    std::string count_text(bool forced) const;
    void refresh() override { track(known_, guesses_.has_value()); }
    void paint() override;

    const std::optional<std::vector<Guess>>& guesses_;
    bool known_ = false;
};

}  // namespace mined
