#include "pm/app/unfinished_games.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "base/encoding.h"
#include "base/index.h"
#include "base/language.h"
#include "base/words.h"
#include "pm/app/application.h"
#include "pm/controls/label.h"
#include "pm/controls/list_box.h"
#include "pm/dialogs/file_dialog.h"
#include "pm/dialogs/messages.h"

namespace pm {
namespace {

class GameList : public ListBox {
public:
    explicit GameList(Previewer previewer)
        : ListBox("unfinished-list"_topic, {{"", 440}}, 4), previewer_(std::move(previewer)) {
        set_accessible_name(tr("Games"));
    }

    desk::RecordId chosen() const { return base::nth(games_, current()).id; }
    const GamePreview& preview(int row) {
        const desk::Record& game = base::nth(games_, row);
        if (!previews_.contains(game.id)) previews_[game.id] = game.read(previewer_);
        return previews_[game.id];
    }
    void show(std::vector<desk::Record> games) {
        games_ = std::move(games);
        set_rows(base::count(games_), [this](int row, int) { return preview(row).title; });
    }

private:
    std::vector<std::string> lines_of(int row) {
        const GamePreview& game = preview(row);
        return {game.title, game.progress,
                base::shown_date_and_time(base::nth(games_, row).last_played / 1000)};
    }
    int row_height() const override { return px(GamePreview::picture_size.h + 4); }
    std::string spoken_cell(int row, int /*column*/) override {
        return fmt::format("{}", fmt::join(lines_of(row), ", "));
    }
    void paint_cell(int row, int /*column*/, const Rect& cell, Colour ink) override {
        const GamePreview& game = preview(row);
        const Rect picture{cell.x + px(2), cell.y + px(2), px(GamePreview::picture_size.w), cell.h - px(4)};
        game.paint(picture);
        Rect line{picture.right() + px(8), cell.y + px(7), cell.right() - picture.right() - px(12), px(18)};
        for (const std::string& text : lines_of(row)) {
            draw_text(text, line, plain_font(), ink, Align::left);
            line.y += line.h;
        }
    }

    Previewer previewer_;
    std::vector<desk::Record> games_;
    std::map<desk::RecordId, GamePreview> previews_;
};

class UnfinishedGames : public Dialog {
public:
    UnfinishedGames(Window& owner, desk::Play& play, Previewer previewer)
        : Dialog(owner, tr("Unfinished Games"), "unfinished-dialog"_topic),
          play_(play),
          list_(content().add<GameList>(std::move(previewer))) {
        const auto has_games = [this] { return list_.count() > 0; };
        content().add<Label>(tr("You have no other unfinished games.")).show_if(std::not_fn(has_games));
        list_.show_if(has_games);
        list_.on_open = [this](int) { resume(); };
        add_button(tr("~Resume"), [this] { resume(); }).enable_if(has_games);
        add_button(
            tr("~Delete..."), [this] { ask_to_delete(); }, "unfinished-delete"_topic)
            .enable_if(has_games);
        add_button(
            tr("~Add from file..."), [this] { ask_to_add(); }, "unfinished-add"_topic);
        add_accept(tr("~Close"), {});
    }

    void show(std::vector<desk::Record> games) {
        list_.show(std::move(games));
        frame().refresh_all();
        if (list_.count() > 0) list_.take_focus();
    }

private:
    void reload() { play_.list_unfinished(reading_, std::bind_front(&UnfinishedGames::show, this)); }

    bool on_key(const Key& key) override {
        if (key != keys::del || list_.count() == 0) return Dialog::on_key(key);
        ask_to_delete();
        return true;
    }

    void resume() {
        close();
        play_.take_up(list_.chosen());
    }

    void ask_to_delete() {
        const std::string question = tr("Do you want to delete this game? You cannot get it back.\n{game}",
                                        {{"game", list_.preview(list_.current()).title}});
        confirm(*this, tr("Delete Game"), "unfinished-delete"_topic, question, tr("~Delete"), [this] {
            play_.discard(list_.chosen());
            reload();
        });
    }

    void ask_to_add() {
        work_on_chosen_file(*this, {tr("Add Games from a File"), {".xml"}},
                            [this, records = play_.records().shared_from_this()](const std::string& path) {
                                return [this, games = records->read_rescued(path)] {
                                    if (play_.add_rescued(games)) return close();
                                    reload();
                                };
                            });
    }

    desk::Play& play_;
    GameList& list_;
    base::Task reading_{scope()};
};

}  // namespace

void show_unfinished_games(Window& owner, desk::Play& play, std::vector<desk::Record> games,
                           Previewer previewer) {
    auto& dialog = create<UnfinishedGames>(owner, play, std::move(previewer));
    dialog.show(std::move(games));
    dialog.open();
}

Window& ask_about_unsaved_games(Window& owner, desk::Play& play, std::function<void()> try_again,
                                const std::function<void()>& exit) {
    auto& dialog = create<Dialog>(owner, tr("Game Not Saved"), "unsaved-dialog"_topic);
    const std::string failure = play.records().failure();
    Column& words = beside_icon(dialog, icon_of(Severity::warning));
    words.add<Label>(tr("Your latest moves could not be saved. If you exit now, they will be lost."))
        .wrap(400);
    words.add<Label>(failure.empty() ? tr("The disk is not responding.") : base::decode_text(failure))
        .plain()
        .wrap(400);
    words
        .add<Label>(tr(
            "Choose Save as to keep them in a file somewhere else. To get them back later, choose Unfinished "
            "games and then Add from file."))
        .plain()
        .wrap(400);
    dialog.add_accept(tr("~Try again"), std::move(try_again));
    const auto save_as = [&dialog, records = play.records().shared_from_this(), exit] {
        const auto rescue = [records, exit](const std::string& path) {
            records->rescue_to(path);
            return [exit] {
                Application::records.reset();  // Nothing is lost now, so the exit need not complain.
                exit();
            };
        };
        work_on_chosen_file(
            dialog, {tr("Save Games As"), {".xml"}, program().product.game + "-games.xml", true}, rescue);
    };
    dialog.add_button(tr("~Save as..."), save_as);
    dialog.add_button(tr("E~xit anyway"), exit).mnemonic_needs_alt = true;
    dialog.add_cancel();
    dialog.open();
    return dialog;
}

}  // namespace pm
