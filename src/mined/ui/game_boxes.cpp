#include "mined/ui/game_boxes.h"

#include <array>

#include "base/index.h"
#include "base/words.h"
#include "mined/play/settings.h"
#include "mined/play/speech.h"
#include "mined/ui/figure_table.h"
#include "pm/controls/entry.h"
#include "pm/controls/label.h"
#include "pm/core/program.h"
#include "pm/core/sprite.h"
#include "pm/dialogs/messages.h"

namespace mined {
namespace {

constexpr int box_text_width = 250;
constexpr int wide_text_width = 340;

// A button that shows and hides the game's statistics.
void add_figures(pm::Dialog& box, const Figures& figures) {
    bool& shown = box.keep(false);
    auto& group = box.content().add<pm::GroupBox>(tr("Game stats"), "figures"_topic);
    group.show_if([&shown] { return shown; });
    add_figure_tables(group, figures);
    box.add_button(
        tr("Game ~stats"), [&shown] { shown = !shown; }, "figures"_topic);
}

// Only the first line names the level.
std::string places_text(const Places& places, Size size, const Figures& figures) {
    // In the order of Ranking.
    // Translators: {level} is a name and a size, such as "Beginner 10x10x12". {place} is from 2 to 5.
    constexpr std::array best{tr_later("New best time on {level}: {seconds} seconds!"),
                              tr_later("New best speed on {level}: {speed} 3BV/s!"),
                              tr_later("New best time without flags on {level}: {seconds} seconds!")};
    constexpr std::array placed{
        tr_later("Your time of {seconds} seconds is number {place} on {level}."),
        tr_later("Your speed of {speed} 3BV/s is number {place} on {level}."),
        tr_later("Among games without flags, your time of {seconds} seconds is number {place} on {level}.")};
    std::string text;
    for (const auto& [ranking, place] : places) {
        const char* line = base::nth(place == 1 ? best : placed, static_cast<int>(ranking));
        if (!text.empty()) {
            text += "\n";
            if (ranking == Ranking::speed) {
                line = place == 1 ? tr_later("New best speed: {speed} 3BV/s!")
                                  : tr_later("Your speed of {speed} 3BV/s is number {place}.");
            } else {
                line = place == 1 ? tr_later("New best time without flags!")
                                  : tr_later("Among games without flags, your time is number {place}.");
            }
        }
        text += tr(line, {{"level", level_title(size)},
                          {"place", place},
                          {"seconds", shown_seconds(figures.time_ms)},
                          {"speed", speed_text(figures)}});
    }
    return text;
}

// It starts with the last name selected. Until the player has used the field, Space is not typed over that
// name, because it is more likely meant to start the next game.
class NameEntry : public pm::Entry {
public:
    using Entry::Entry;

    bool is_used() const { return used_; }
    bool on_pointer(const pm::Pointer& pointer) override {
        used_ = used_ || pointer.pressed();
        return Entry::on_pointer(pointer);
    }
    bool on_key(const pm::Key& key) override {
        const bool taken = Entry::on_key(key);
        used_ = used_ || taken;
        return taken;
    }

private:
    bool used_ = false;
};

// Space goes on to the next game, as it does on the finished board beside the box.
class EndingBox : public pm::Dialog {
public:
    EndingBox(pm::Window& owner, const std::string& title, desk::TopicId topic, Action on_space)
        : Dialog(owner, title, topic, Kind::modeless), on_space_(std::move(on_space)) {}

private:
    bool before_key(const pm::Key& key) override {
        const auto* button = dynamic_cast<pm::Button*>(focus());
        const auto* name = dynamic_cast<NameEntry*>(focus());
        const bool is_free =
            (button != nullptr && button->is_default()) || (name != nullptr && !name->is_used());
        if (key != keys::space || !is_free) return false;
        on_space_();
        return true;
    }

    Action on_space_;
};

}  // namespace

void GameBoxes::follow_hint() {
    if (hint_) hint_->on_closed = nullptr;
    hint_.close();
    const Hint* hint = play_.assistant().hint();
    if (hint == nullptr) return;
    auto& box = pm::create<pm::Dialog>(window_, tr("Hint"), "hint-dialog"_topic, pm::Window::Kind::modeless);
    pm::beside_icon(box, pm::icon_of(pm::Severity::information))
        .add<pm::Label>(hint->text)
        .wrap(box_text_width)
        .set_accessible_name(hint_words(*hint, play_.assistant().shown_field().position()));
    box.add_ok();
    if (!hint->lesson.empty()) {
        box.add_button(
            tr("~Lesson"), [&box, lesson = hint->lesson] { box.show_help(desk::TopicId{lesson.c_str()}); },
            "hint-lesson"_topic);
    }
    // The proof of a loss hides the explosion, so it lasts no longer than its box.
    if (play_.is_over()) {
        add_practice_button(box);
        box.on_closed = [this] {
            hint_ = {};
            play_.assistant().drop_hint();
        };
    }
    box.pass_letters_to_owner();
    if (!window_.is_active()) window_.activate();  // The help window may be over the square.
    open_beside_board(box, hint->square);
    hint_ = box;
}

bool GameBoxes::close_hint() {
    const bool was_open = static_cast<bool>(hint_);
    hint_.close();
    return was_open;
}

void GameBoxes::add_practice_button(pm::Dialog& box) {
    const Field& field = play_.field();
    if (play_.game().moves().size() < 2 || field.safe_uncovered() == 0 || field.safe_covered() == 0) return;
    const auto practise = [this] { on_practise(play_.game().field_before_last_move().position()); };
    box.add_closing(tr("~Practice"), practise, "lose-practice"_topic);
}

void GameBoxes::go_on_by_space() {
    if (!play_.has_ended_within(400)) next_game();
}

void GameBoxes::next_game() {
    window_.activate();
    play_.new_game();
}

void GameBoxes::show_ending(const Places& places) {
    if (places.empty() && (ending_ || !pm::settings().get(setting::end_boxes))) return;
    close_ending();
    if (play_.field().result() == Result::won) {
        open_win_box(places);
    } else {
        open_lose_box();
    }
}

pm::Dialog& GameBoxes::create_ending(const std::string& title, desk::TopicId topic) {
    auto& box = pm::create<EndingBox>(window_, title, topic, [this] { go_on_by_space(); });
    box.add_ok();
    box.add_button(
        tr("~New game"), [this] { next_game(); }, "new-game"_topic);
    return box;
}

void GameBoxes::open_win_box(const Places& places) {
    pm::Dialog& box = create_ending(tr("You Win"), "win-dialog"_topic);
    pm::Column& words = pm::beside_icon(box, pm::Sprite::named("mined/trophy.png"));
    words.add<pm::Label>(tr("You have uncovered every safe square. Well done!")).wrap(wide_text_width);
    const Figures figures = figures_of(play_.game());
    std::string news = places_text(places, figures.size, figures);
    if (play_.assisted()) {
        news = tr("This game was assisted, so it does not count for the high scores.");
    } else if (play_.game().won_by_one_click()) {
        news = tr("One click cleared the board, so this game does not count for the high scores.");
    } else if (places.empty()) {
        news = tr("Your time was {seconds} seconds.", {{"seconds", shown_seconds(play_.elapsed())}});
    }
    words.add<pm::Label>(news).plain().wrap(380);
    if (!places.empty()) {
        std::string& name = box.keep(pm::settings().get(setting::player));
        const pm::Binding<std::string> typed{
            [&name] { return name; },
            [this, &name](const std::string& text) { play_.name_player(name = text); }};
        words.add<pm::Form>().field<NameEntry>(tr("Your na~me:"), "win-name"_topic, typed, 140, 120);
    }
    add_figures(box, figures);
    open_ending(box);
}

void GameBoxes::open_lose_box() {
    Assistant& assistant = play_.assistant();
    assistant.judge_loss();
    pm::Dialog& box = create_ending(tr("You Lose"), "lose-dialog"_topic);
    pm::Column& words = pm::beside_icon(box, pm::Sprite::named("mined/blast.png"));
    words.add<pm::Label>(tr("You have uncovered a mine."));
    const std::optional<Verdict>& verdict = assistant.verdict();
    words.add<pm::Label>([&] { return verdict ? verdict->text : tr("Looking at your last move...") + "\n"; })
        .plain()
        .fix_width(wide_text_width);
    if (constexpr base::FlagSetting was_offered{"course-offered"}; !pm::settings().get(was_offered)) {
        pm::settings().set(was_offered, true);
        words
            .add<pm::Label>(
                tr("New to the game? Choose Learn to play from the Help menu for a short course."))
            .plain()
            .wrap(wide_text_width);
    }
    const auto show_proof = [&] { assistant.show_proof(); };
    box.add_closing(tr("~Show me"), show_proof, "lose-show"_topic).enable_if([&] {
        return verdict && verdict->proof.kind != Hint::Kind::nothing;
    });
    open_ending(box);
}

void GameBoxes::open_ending(pm::Dialog& box) {
    open_beside_board(box, play_.game().moves().back().square);
    ending_ = box;
}

// It leaves the board in view, or at least the part around that square.
void GameBoxes::open_beside_board(pm::Window& box, Square vital) const {
    const pm::Rect board = window_.to_screen(board_.board_area());
    const pm::Rect around = window_.to_screen(board_.square_area(vital)).inset(-2 * board_.square_size());
    box.open_beside(window_.on_screen(), {around.overlap(board), board});
}

}  // namespace mined
