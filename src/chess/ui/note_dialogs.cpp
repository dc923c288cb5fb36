#include <fmt/core.h>

#include "base/text.h"
#include "chess/formats/remarks.h"
#include "chess/ui/dialogs.h"
#include "pm/controls/entry.h"
#include "pm/dialogs/messages.h"

namespace chess {
namespace {

// A file that was still being read may have replaced the game behind the dialog.
pm::Dialog::Action editing(Play& play, std::function<bool()> has_changed, std::function<void(Game&)> edit) {
    return
        [&play, number = play.game_number(), has_changed = std::move(has_changed), edit = std::move(edit)] {
            if (play.game_number() == number && has_changed()) play.edit(edit);
        };
}

}  // namespace

void ask_for_comment(pm::Window& owner, Play& play) {
    const int node = play.game().shown_node();
    const int old_sign = sign_in(play.game().node(node).remarks);
    const std::string old_words = comment_in(play.game().node(node).remarks);
    auto& dialog = pm::create<pm::Dialog>(owner, "Comment", "comment-dialog"_topic);
    int& sign = dialog.keep(old_sign);
    std::string& words = dialog.keep(old_words);
    dialog.content()
        .add<pm::GroupBox>(node == 0 ? "~Before the first move" : "~After " + play.game().last_move_text())
        .add<pm::Entry>(desk::TopicId{}, pm::bind_variable(words), 450,
                        static_cast<int>(words.size()) + 4000);
    if (node != 0) {
        const std::vector<std::string> labels{"~No sign",       "!  ~Good",     "?  ~Mistake",
                                              "!!  B~rilliant", "??  B~lunder", "!?  ~Interesting",
                                              "?!  ~Dubious"};
        dialog.content()
            .add<pm::GroupBox>("Sign")
            .add<pm::RadioGroup>(labels, "signs"_topic, pm::bind_variable(sign))
            .columns(4);
    }
    dialog.add_ok(editing(
        play, [=, &sign, &words] { return sign != old_sign || words != old_words; },
        [=, &sign, &words](Game& game) {
            if (sign != old_sign) set_sign(game.edit_remarks(node), sign);
            if (words != old_words) set_comment(game.edit_remarks(node), words);
        }));
    dialog.add_cancel();
    dialog.open();
}

void ask_for_names(pm::Window& owner, Play& play) {
    auto& dialog = pm::create<pm::Dialog>(owner, "Names", "names-dialog"_topic);
    const Game named = play.named_game();
    std::vector<Tag> old;
    for (const char* name : {"White", "Black", "Event", "Site", "Date", "Round"})
        old.push_back({name, named.known_tag(name)});
    std::vector<Tag>& tags = dialog.keep(old);
    pm::Form& form = dialog.content().add<pm::Form>();
    for (Tag& tag : tags)
        form.field<pm::Entry>('~' + tag.name + ':', desk::TopicId{}, pm::bind_variable(tag.value), 260, 255);
    dialog.add_ok(editing(
        play, [old, &tags] { return tags != old; },
        [old, &tags](Game& game) {
            for (std::size_t index = 0; index < tags.size(); ++index) {
                if (tags[index] != old[index])
                    game.set_tag(tags[index].name, std::string(base::trim(tags[index].value)));
            }
        }));
    dialog.add_cancel();
    dialog.open();
}

void ask_to_delete_line(pm::Window& owner, Play& play) {
    const auto remove = [node = play.game().shown_node()](Game& game) { game.remove_line(node); };
    pm::confirm(
        owner, "Delete Line", "side-lines"_topic,
        fmt::format("Delete the side line that has {}, with its comments and all that branches from it?",
                    play.game().last_move_text()),
        "~Delete",
        editing(
            play, [] { return true; }, remove));
}

}  // namespace chess
