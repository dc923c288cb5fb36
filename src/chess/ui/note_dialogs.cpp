#include "base/index.h"
#include "base/text.h"
#include "base/words.h"
#include "chess/formats/pgn.h"
#include "chess/formats/remarks.h"
#include "chess/formats/review_notes.h"
#include "chess/ui/dialogs.h"
#include "pm/controls/label.h"
#include "pm/controls/text_box.h"
#include "pm/dialogs/messages.h"

namespace chess {
namespace {

using GameEdit = std::function<void(Game&)>;

// A file that was still being read may replace the game behind the dialog, and must not get these edits.
std::function<void(const GameEdit&)> editor_of(Play& play) {
    return [&play, number = play.game_number()](const GameEdit& edit) {
        if (play.game_number() == number) play.edit(edit);
    };
}

// The game has no more to save than it had before, unless the computer has moved meanwhile. A finished game
// stays a study, so that the archive does not take it again.
void unmark_changes(Play& play, int game_number, const SavedGame& before) {
    if (play.game_number() != game_number || pgn_text(play.game()) != pgn_text(before.game)) return;
    const bool is_only_in_archive = before.phase == Phase::finished && !before.source;
    play.change_terms([&](SavedGame& saved) { saved.work = is_only_in_archive ? Work::none : before.work; });
}

// What is typed goes into the game at once, so that neither an exit nor a crash can lose it. Cancel puts back
// what was there before.
class NoteDialog : public pm::Dialog {
public:
    NoteDialog(pm::Window& owner, const std::string& title, desk::TopicId topic, Play& play, GameEdit restore)
        : Dialog(owner, title, topic), edit_(editor_of(play)) {
        add_ok();
        add_cancel();
        on_cancel = [this, &play, number = play.game_number(), before = play.saved_game(),
                     restore = std::move(restore)] {
            if (!has_edited_) return;
            edit_(restore);
            unmark_changes(play, number, before);
        };
    }

    // For a field that begins with `value`.
    template <typename Value>
    pm::Binding<Value> bind(Value value, std::function<void(Game&, const Value&)> store) {
        Value& kept = keep(std::move(value));
        return {[&kept] { return kept; },
                [this, &kept, store = std::move(store)](const Value& typed) {
                    kept = typed;
                    has_edited_ = true;
                    edit_([&](Game& game) { store(game, typed); });
                }};
    }

private:
    bool on_key(const pm::Key& key) override {
        if (key != keys::ctrl(keys::enter)) return Dialog::on_key(key);
        close();
        return true;
    }

    std::function<void(const GameEdit&)> edit_;
    bool has_edited_ = false;
};

}  // namespace

void ask_for_comment(pm::Window& owner, Play& play) {
    constexpr int most_added_characters = 20'000;
    const int node = play.game().shown_node();
    const std::string old = play.game().node(node).remarks;
    auto& dialog = pm::create<NoteDialog>(owner, tr("Comment"), "comment-dialog"_topic, play,
                                          [node, old](Game& game) { game.edit_remarks(node) = old; });
    dialog.allow_sizing();
    const ReviewWords review =
        review_words(old, play.game().position_after(std::max(0, play.game().shown() - 1)));
    const auto words = dialog.bind<std::string>(
        review.as_shown(comment_in(old)), [node, review](Game& game, const std::string& typed) {
            set_comment(game.edit_remarks(node), review.as_stored(typed));
        });
    auto& box = dialog.content().add<pm::GroupBox>(
        node == 0 ? tr("~Before the first move")
                  : tr("~After {move}", {{"move", play.game().last_move_text()}}));
    box.add<pm::TextBox>(desk::TopicId{}, words, 450, 6, base::count(old) + most_added_characters);
    dialog.content().add<pm::Label>(tr("Enter starts a new line. Ctrl+Enter chooses Ok.")).plain();
    if (node != 0) {
        const std::vector<std::string> labels{
            tr("~No sign"),     tr("!  ~Good"),         tr("?  ~Mistake"), tr("!!  B~rilliant"),
            tr("??  B~lunder"), tr("!?  ~Interesting"), tr("?!  ~Dubious")};
        const auto sign = dialog.bind<int>(
            sign_in(old), [node](Game& game, int chosen) { set_sign(game.edit_remarks(node), chosen); });
        dialog.content()
            .add<pm::GroupBox>(tr_in("after a chess move", "Sign"))
            .add<pm::RadioGroup>(labels, "signs"_topic, sign)
            .columns(4);
    }
    dialog.open();
}

void ask_for_names(pm::Window& owner, Play& play) {
    constexpr std::pair<const char*, const char*> fields[] = {
        {"White", tr_later("~White:")}, {"Black", tr_later("~Black:")}, {"Event", tr_later("~Event:")},
        {"Site", tr_later("~Site:")},   {"Date", tr_later("~Date:")},   {"Round", tr_later("~Round:")}};
    auto& dialog = pm::create<NoteDialog>(owner, tr("Names"), "names-dialog"_topic, play,
                                          [old = play.game().tags](Game& game) { game.replace_tags(old); });
    const Game named = named_game(play.saved_game(), play.host().settings);
    pm::Form& form = dialog.content().add<pm::Form>();
    for (const auto& [tag, label] : fields) {
        // A value of ours is shown translated, and stays English in the game unless the player changes it.
        const std::string stored = named.known_tag(tag);
        const std::string shown = shown_tag(tag, stored);
        const auto store = [name = tag, stored, shown](Game& game, const std::string& typed) {
            game.set_tag(name, base::trim(typed) == shown ? stored : std::string(base::trim(typed)));
        };
        form.field<pm::Entry>(tr(label), desk::TopicId{}, dialog.bind<std::string>(shown, store), 260, 255);
    }
    dialog.open();
}

void ask_to_delete_line(pm::Window& owner, Play& play) {
    const auto remove = [node = play.game().shown_node()](Game& game) { game.remove_line(node); };
    pm::confirm(owner, tr("Delete Variation"), "side-lines"_topic,
                tr("Delete the variation that has {move}, with its comments and any variations inside it?",
                   {{"move", play.game().last_move_text()}}),
                tr("~Delete"), [edit = editor_of(play), remove] { edit(remove); });
}

}  // namespace chess
