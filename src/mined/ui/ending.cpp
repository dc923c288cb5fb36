#include "mined/ui/ending.h"

#include <array>

#include "base/index.h"
#include "base/text.h"
#include "mined/rules/levels.h"
#include "mined/ui/settings.h"
#include "pm/controls/entry.h"
#include "pm/controls/label.h"
#include "pm/core/program.h"
#include "pm/core/sprite.h"
#include "pm/dialogs/messages.h"

namespace mined {
namespace {

constexpr int box_text_width = 250;

// The last button of a box, which shows and hides the game's figures.
void add_figures(pm::Dialog& box, const Game& game) {
    bool& shown = box.keep(false);
    auto& group = box.content().add<pm::GroupBox>("Figures", "figures"_topic);
    group.show_if([&shown] { return shown; });
    auto& form = group.add<pm::Form>();
    for (const FigureLine& line : figure_lines(figures_of(game))) {
        form.field<pm::Label>(desk::as_label(line.label), line.value).plain();
    }
    box.add_button(
        "~Figures", [&shown] { shown = !shown; }, "figures"_topic);
}

std::vector<Square> exploded_mines(const Field& field) {
    std::vector<Square> mines;
    for (int index = 0; index < field.size().squares(); ++index) {
        if (field.picture(field.size().square(index)) == Picture::exploded)
            mines.push_back(field.size().square(index));
    }
    return mines;
}

}  // namespace

void Ending::game_ended(bool record) {
    const Session& session = play_.session();
    const bool won = session.field().result() == Result::won;
    const bool may_rank = record && won && !session.assisted();
    if (may_rank) find_place_for_win_box();
    if (record) {
        FinishedGame game{session.replay(), session.assisted()};
        game.replay.player = pm::settings().get(setting::player);
        ticket_ = History(pm::program().storage).add_later(play_.slot(), std::move(game));
        on_recorded();
    }
    if (!may_rank) won ? open_win_box(std::nullopt) : open_lose_box();
}

// On the storage thread, so that the last click is painted first, and before the game is stored.
void Ending::find_place_for_win_box() {
    const Session& session = play_.session();
    const ScoreTable table{session.size(), session.replay().mode};
    pm::program().storage.later("", [this, table, time = session.game().time_ms(), ended_at = play_.changes(),
                                     window = pm::Ref(window_)] {
        pm::program().loop.post(
            [this, ended_at, window, place = History(pm::program().storage).place_for(table, time)] {
                if (window && play_.changes() == ended_at) open_win_box(place);
            });
    });
}

void Ending::close_box() {
    judging_.cancel();
    box_.close();
}

void Ending::open_win_box(std::optional<int> place) {
    if (!place && !pm::settings().get(setting::end_boxes)) return;
    const Session& session = play_.session();
    auto& box = pm::create<pm::Dialog>(window_, "You Win", "win-dialog"_topic, pm::Window::Kind::modeless);
    pm::Column& words = pm::beside_icon(box, pm::Sprite::named("mined/trophy.png"));
    words.add<pm::Label>("You have uncovered every safe square. Well done!").wrap(box_text_width);
    if (place) {
        constexpr std::array ranks{"best", "second best", "third best", "fourth best", "fifth best"};
        words
            .add<pm::Label>(base::seconds_text(session.game().time_ms()) + " seconds is the " +
                            base::nth(ranks, *place - 1) + " time for " + level_title(session.size()) + ".")
            .plain()
            .wrap(box_text_width);
        std::string& name = box.keep(pm::settings().get(setting::player));
        words.add<pm::Form>().field<pm::Entry>("Your ~name:", "win-name"_topic, pm::bind_variable(name), 140,
                                               120);
        box.on_closed = [this, &name, id = ticket_] {
            const std::string player(base::trim(name));
            pm::settings().set(setting::player, player);
            History(pm::program().storage).name_later(id, player);
            on_recorded();
        };
    } else if (session.assisted()) {
        words.add<pm::Label>("This game was assisted, so it does not rank.").plain().wrap(box_text_width);
    }
    box.add_ok();
    open_with_figures(box);
}

void Ending::open_lose_box() {
    if (!pm::settings().get(setting::end_boxes)) return;
    const Game& game = play_.session().game();
    verdict_.reset();
    judging_.start([before = game.field_before_last_move().position(), fatal = exploded_mines(game.field())](
                       const std::stop_token& stop) { return judge_loss(before, fatal, {stop}); },
                   [this](Verdict verdict) { verdict_ = std::move(verdict); });

    auto& box = pm::create<pm::Dialog>(window_, "You Lose", "lose-dialog"_topic, pm::Window::Kind::modeless);
    pm::Column& words = pm::beside_icon(box, pm::Sprite::named("mined/blast.png"));
    words.add<pm::Label>("You have uncovered a mine.");
    words.add<pm::Label>([this] { return verdict_ ? verdict_->text : "Looking at your last move...\n"; })
        .plain()
        .wrap(box_text_width, true);
    box.add_ok();
    const auto show_proof = [this] {
        box_.close();
        if (verdict_) on_show_proof(verdict_->proof);
    };
    box.add_button("~Show me", show_proof, "lose-show"_topic).enable_if([this] {
        return verdict_ && verdict_->proof.kind != Hint::Kind::nothing;
    });
    open_with_figures(box);
}

void Ending::open_with_figures(pm::Dialog& box) {
    const Game& game = play_.session().game();
    add_figures(box, game);
    open_beside_board_(box, game.moves().back().square);
    box_ = box;
}

}  // namespace mined
