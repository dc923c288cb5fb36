#include "chess/ui/dialogs.h"

#include <algorithm>

#include "base/index.h"
#include "base/text.h"
#include "base/words.h"
#include "chess/rules/names.h"
#include "pm/controls/label.h"
#include "pm/controls/list_box.h"
#include "pm/dialogs/dialog.h"

namespace chess {
namespace {

// The columns after the game's number.
constexpr const char* listed_tags[] = {"White", "Black", "Result", "Date", "Event"};

// Each column is as wide as its longest text. A long file is judged by a sample of its games.
std::vector<pm::ListBox::Heading> headings_for(const PgnFile& games) {
    const auto width_of = [](const std::string& text) {
        constexpr int widest = 320;
        return std::min(widest, pm::text_width(base::one_line(text, 100), pm::plain_font()) / pm::px(1) + 12);
    };
    std::vector<pm::ListBox::Heading> headings{
        // Translators: Short for the number of a game in its file.
        {tr("No."), std::max(36, width_of(std::to_string(games.size()))), pm::Align::right},
        {side_name(white), 100},
        {side_name(black), 100},
        {tr("Result"), 58},
        {tr("Date"), 58},
        {tr_in("tournament", "Event"), 58}};
    for (auto& heading : headings) heading.width = std::max(heading.width, width_of(heading.title) + 8);
    for (int index = 0; index < games.size(); index += 1 + games.size() / 2000) {
        const Game header = games.header(index);
        for (int column = 1; const char* tag : listed_tags) {
            int& width = headings[column++].width;
            width = std::max(width, width_of(shown_tag(tag, header.tag(tag))));
        }
    }
    return headings;
}

// The games that have every one of the words somewhere in their tags.
std::vector<int> games_matching(const PgnFile& games, const std::string& words, const std::stop_token& stop) {
    const std::string folded = base::fold(words);
    const std::vector<std::string_view> wanted = base::split(folded, ' ');
    std::vector<int> found;
    for (int index = 0; index < games.size() && !stop.stop_requested(); ++index) {
        std::string text;
        for (const Tag& tag : games.header(index).tags)
            text += base::fold(shown_tag(tag.name, tag.value)) + ' ';
        if (std::ranges::all_of(wanted, [&](auto word) { return text.find(word) != std::string::npos; }))
            found.push_back(index);
    }
    return found;
}

class GameListDialog : public pm::Dialog {
public:
    GameListDialog(pm::Window& owner, GameFiles& files, GameFiles::Games games, GameList kind)
        : Dialog(owner, kind == GameList::archive ? tr("Archive") : tr("Choose a Game"),
                 kind == GameList::archive ? "archive"_topic : "games-dialog"_topic),
          files_(files),
          games_(std::move(games)),
          kind_(kind) {
        allow_sizing();
        const pm::Binding<std::string> words{[this] { return words_; },
                                             [this](const std::string& typed) { search(typed); }};
        search_ = &content().add<pm::Form>().field<pm::Entry>(tr("~Search:"), "games-search"_topic, words);
        list_ = &content().add<pm::ListBox>(desk::TopicId{}, headings_for(*games_), 11);
        list_->set_accessible_name(tr("Games"));
        list_->on_open = [this](int) { open_chosen(); };
        list_->take_focus();
        content().add<pm::Label>([this] { return count_text(); }).fix_width(300);
        add_button(tr("~Open"), [this] { open_chosen(); }).enable_if([this] {
            return list_->count() > 0 || searching_.running();
        });
        add_cancel();
        show_rows(std::nullopt);
    }

private:
    int game_in(int row) const { return found_ ? base::nth(*found_, row) : row; }

    std::string count_text() const {
        return tr(
            "Games shown from {file}: {shown} of {count}",
            {{"file", shown_name(games_->path())}, {"shown", list_->count()}, {"count", games_->size()}});
    }

    void show_rows(std::optional<std::vector<int>> found) {
        found_ = std::move(found);
        list_->set_rows(found_ ? base::count(*found_) : games_->size(), [this](int row, int column) {
            if (column == 0) return std::to_string(game_in(row) + 1);
            const char* tag = listed_tags[column - 1];
            return shown_tag(tag, games_->header(game_in(row)).tag(tag));
        });
        list_->select(kind_ == GameList::archive ? list_->count() - 1 : 0);
        if (std::exchange(opens_when_found_, false)) open_chosen();
    }

    void search(const std::string& words) {
        words_ = words;
        opens_when_found_ = false;
        searching_.start([games = games_,
                          words](const std::stop_token& stop) { return games_matching(*games, words, stop); },
                         [this](const std::vector<int>& found) { show_rows(found); });
    }

    // The dialog stays if the chosen game is bad, so that another can be tried.
    void open_chosen() {
        opens_when_found_ = searching_.running();
        if (opens_when_found_ || list_->current() < 0) return;
        files_.open(games_, game_in(list_->current()));
        close();
    }

    // Typing always searches, and Up and Down always choose, whichever of the two has the keyboard focus.
    bool on_key(const pm::Key& key) override {
        if (list_->has_focus() && (!key.text.empty() || key == keys::backspace)) return search_->on_key(key);
        return (search_->has_focus() && list_->on_key(key)) || Dialog::on_key(key);
    }

    GameFiles& files_;
    GameFiles::Games games_;
    GameList kind_;
    std::string words_;
    std::optional<std::vector<int>> found_;  // All games are listed until there has been a search.
    bool opens_when_found_ = false;
    pm::Entry* search_ = nullptr;
    pm::ListBox* list_ = nullptr;
    base::Task searching_{scope()};
};

}  // namespace

void choose_game(pm::Window& owner, GameFiles& files, const GameFiles::Games& games, GameList kind) {
    pm::create<GameListDialog>(owner, files, games, kind).open();
}

}  // namespace chess
