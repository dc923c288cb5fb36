#pragma once

#include "base/save_slot.h"
#include "desk/play/host.h"

namespace desk {

// What the game in progress is in all three games: it pauses, it is kept on the disk, and no slip loses it.
// Each game's own Play adds its moves, and calls:
//
//   set_aside()   just before it replaces its game: New game, a level, Paste, Open, the command line
//   note_move()   at each move of the player's, before save()
//   bring_back()  as its Undo, whenever can_bring_back()
//
// A game is worth keeping from its first note_move(), for as long as it is under_way(). When such a game is
// replaced it stays in its file, and the new one, which has nothing to lose, is not saved. So Undo, an exit
// and a kill all lead back to it. The first move of the new game gives it up.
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

    // While this holds, a status line shows `bring_back_note`.
    bool can_bring_back() const { return aside_.has_value(); }
    static constexpr const char* bring_back_note = "Undo (Ctrl+Z) brings back your last game.";
    void bring_back();

    // All but the game in progress and those in other windows. The one set aside has no path.
    void list_unfinished(std::function<void(std::vector<base::SavedFile>)> done);
    // Goes on with one from that list. The game in progress stays among them, if it is worth keeping.
    void take_up(const base::SavedFile& game);

protected:
    // `game` names the saved files, and `version` is that of their format.
    Play(Host host, const std::string& game, int version);

    base::Milliseconds now() const { return host_.scope.now(); }
    base::Settings& settings() const { return host_.settings; }
    base::SaveSlot& slot() { return slot_; }
    // Hands the game that was last played to resume(), and returns whether there was one. Call it once, first
    // of all. `is_recorded` is kept, and also runs on the storage thread, so it must own what it uses.
    bool resume_saved_game(base::SaveSlot::IsRecorded is_recorded = {});

    // Replacing one untouched game by another keeps the same game aside.
    void set_aside();
    // For anything that the player would miss, but not for looking through a game or the computer's move. If
    // the move ends the game, call it before slot().finish().
    void note_move();

    // Takes up the game that saved_form() wrote, in place of any other: at the start, for bring_back() and
    // for take_up(). If that makes no sense, it throws a base::Error and changes nothing. Meanwhile save()
    // does nothing, and neither set_aside() nor note_move() may be called.
    virtual void resume(const base::XmlElement& root) = 0;
    // After the resume() of bring_back() and take_up(): tell the window.
    virtual void follow_resume() {}
    // It runs later on the storage thread, so it must own what it writes. Null if there is nothing to keep.
    // The root's attributes `id`, `moved` and `summary` are taken.
    virtual base::StoredFile::Writer saved_form() const = 0;
    // The oldest version of the format that holds this game, or 0 for the newest.
    virtual int saved_version() const { return 0; }
    // Begun, and not over.
    virtual bool under_way() const = 0;
    // For the list of unfinished games, such as "Deal 7, 12 moves".
    virtual std::string summary() const = 0;
    // The game set aside, which `root` holds, is given up. To count it, call slot().finish(); otherwise the
    // new game is saved over it.
    virtual void give_up(const base::XmlElement& /*root*/) {}
    // paused() has changed.
    virtual void follow_pause() = 0;

private:
    struct Aside {
        base::SaveLabel label;
        base::StoredFile::Writer write;
    };

    base::SaveLabel label() const { return {under_way() ? moved_ : 0, summary(), saved_version()}; }
    void load(const base::XmlElement& root, const base::SaveLabel& label);
    void change_pause(bool& cause, bool value);

    Host host_;
    base::SaveSlot slot_;
    std::int64_t moved_ = 0;
    std::optional<Aside> aside_;
    bool loading_ = false;
    bool paused_by_player_ = false;
    bool in_view_ = true;
    base::Task reading_{host_.scope};
};

}  // namespace desk
