#pragma once

#include "base/words.h"
#include "desk/play/host.h"
#include "desk/records/game_records.h"

namespace desk {

// What the game in progress is in all three games: it pauses, and it has a record of its own on the disk.
// Each game's own Play adds the moves. It calls save() after every change, and put_away() just before it
// shows another game.
class Play {
public:
    Play(const Play&) = delete;
    Play& operator=(const Play&) = delete;
    virtual ~Play() = default;

    const Host& host() const { return host_; }
    GameRecords& records() const { return *records_; }
    GameKey game_key() const { return record_.game; }

    // By the player, or while the window is out of view. Coming back ends only the second kind.
    bool paused() const { return paused_by_player_ || !in_view_; }
    void set_paused(bool paused) { change_pause(paused_by_player_, paused); }
    void set_in_view(bool in_view) { change_pause(in_view_, in_view); }

    // It returns at once.
    void save();
    // The window closes. If it shows a new game, the next start does so too, and lists the one before.
    void leave();
    // Saving has begun to fail, or works again: see GameRecords::failure().
    std::function<void()> on_saving_changed = [] {};

    // Until the first move of a game, Undo returns to the one before, finished or not.
    bool can_bring_back() const { return previous_ && stage() <= Stage::set_up; }
    bool can_bring_back_finished_game() const { return can_bring_back() && previous_->stage == Stage::over; }
    static constexpr const char* bring_back_note = tr_later("Undo (Ctrl+Z) returns to your last game.");
    void bring_back();

    // The function is for the storage thread. It lists every saved game but the one that is shown here and
    // those in other windows.
    std::function<std::vector<Record>()> unfinished_games() const;
    void list_unfinished(base::Task& task, std::function<void(std::vector<Record>)> done) const;
    // These take a game from that list.
    void take_up(RecordId id);
    void discard(RecordId id);
    // Lists them. But one that replaces the game that is shown is shown at once, and then it returns true.
    bool add_rescued(const std::vector<RescuedGame>& games);

protected:
    enum class Stage {
        untouched,  // It holds no work of the player's, so it needs no record.
        set_up,     // It has a record, but no move has been made yet.
        under_way,
        passing,  // It has a record while it is shown, and is over once another game replaces it.
        over,     // Its record goes to RecordFormat::count. If play goes on from there, it gets another.
    };

    Play(Host host, RecordFormat format);

    base::Milliseconds now() const { return host_.scope.now(); }
    base::Settings& settings() const { return host_.settings; }
    // Hands the game that was last played to resume(), and returns whether there is one. Call it once, first
    // of all.
    bool resume_last_game();
    // Nothing may call save() between this and the change of game.
    void put_away();
    // Hands the game that ended last to RecordFormat::count again, in this form.
    void amend_last_ending(base::StoredFile::Writer write) {
        records_->store({last_ending_, std::move(write)});
    }

    virtual Stage stage() const = 0;
    // It runs later on the storage thread, so it must own what it writes. The root's attributes `id` and
    // `moved` are taken.
    virtual base::StoredFile::Writer saved_form() const = 0;
    // Shows the game that saved_form() wrote. If that makes no sense, it throws before it changes anything.
    virtual void resume(const base::XmlElement& root) = 0;
    // After the resume() of bring_back() and take_up(): tell the window.
    virtual void follow_resume() {}
    // Whether the game is too short to be missed. Only the latest few of those are kept.
    virtual bool is_brief() const { return false; }
    // Whether it came from New game. After a file, a chosen deal or a retry, a start cannot show the same
    // again, so it returns to the game before.
    virtual bool is_new_game() const { return true; }
    // paused() has changed.
    virtual void follow_pause() = 0;

private:
    // It stays on the shown shelf while Undo can return to it, so a start after a crash does too.
    struct Previous {
        Stage stage;
        GameRecords::Change shelved;
    };

    void begin_record();
    void show(const Record& record, Stage stored, const base::XmlElement& root);
    void go_on_with(const Record& record, Stage stored);
    GameRecords::Change as_change(Shelf shelf);
    void shelve_previous();
    void change_pause(bool& cause, bool value);

    Host host_;
    std::shared_ptr<GameRecords> records_;
    Record record_;                    // of the game that is shown, without its text
    Record last_ending_;               // likewise
    Stage stored_ = Stage::untouched;  // as of the last save
    std::optional<Previous> previous_;
    base::Milliseconds last_date_ = 0;
    bool paused_by_player_ = false;
    bool in_view_ = true;
    base::Task taking_{host_.scope};
};

}  // namespace desk
