#pragma once

#include "base/save_slot.h"
#include "desk/play/host.h"

namespace desk {

// What the game in progress is in all three games: it pauses, and it is kept on the disk. Each game's own
// Play adds its moves.
class Play {
public:
    Play(const Play&) = delete;
    Play& operator=(const Play&) = delete;
    virtual ~Play() = default;

    const Host& host() const { return host_; }

    // By the player, or while the window is out of view. Coming back ends only the second kind.
    bool paused() const { return paused_by_player_ || !in_view_; }
    void set_paused(bool paused) { change_pause(paused_by_player_, paused); }
    void set_in_view(bool in_view) { change_pause(in_view_, in_view); }

    // With the time since the last move. It returns at once.
    void save();

protected:
    // `game` names the saved files, and `version` is that of their format.
    Play(Host host, const std::string& game, int version);

    base::Milliseconds now() const { return host_.scope.now(); }
    base::Settings& settings() const { return host_.settings; }
    base::SaveSlot& slot() { return slot_; }
    // Hands the saved game to resume(), and returns whether there was one. Call it once, first of all.
    bool resume_saved_game(const base::SaveSlot::IsRecorded& is_recorded = {});

    // Takes up the game that saved_form() wrote. If that makes no sense, it throws a base::Error and changes
    // nothing.
    virtual void resume(const base::XmlElement& root) = 0;
    // It runs later on the storage thread, so it must own what it writes. Null if there is nothing to keep.
    virtual base::StoredFile::Writer saved_form() const = 0;
    // paused() has changed.
    virtual void follow_pause() = 0;

private:
    void change_pause(bool& cause, bool value);

    Host host_;
    base::SaveSlot slot_;
    bool paused_by_player_ = false;
    bool in_view_ = true;
};

}  // namespace desk
