// The pages of the Settings notebook.

#include "base/text.h"
#include "chess/ui/dialogs.h"
#include "chess/ui/game_window.h"
#include "pm/app/look_controls.h"
#include "pm/controls/label.h"
#include "pm/controls/sliders.h"
#include "pm/core/program.h"
#include "pm/media/colour_button.h"
#include "pm/media/pages.h"

namespace chess {
namespace {

using Labels = std::vector<std::string>;
using pm::bind_setting;

// Every piece, solid above and flat below, in the set and colours in use.
void paint_sample(PiecePictures& pictures, const pm::Rect& area) {
    const int size = std::min(area.w / 12, area.h / 3);
    const pm::Rect strip = area.centred({12 * size, 3 * size});
    for (int index = 0; index < 12; ++index) {
        const Piece piece{index < 6 ? white : black, static_cast<Kind>(index < 6 ? index : 11 - index)};
        const int x = strip.x + index * size;
        for (const int row : {0, 1}) {
            const int colour =
                pm::settings().get((index + row) % 2 == 0 ? light_squares_setting : dark_squares_setting);
            pm::fill({x, strip.y + 2 * row * size, size, (2 - row) * size}, static_cast<pm::Colour>(colour));
        }
        pictures.picture(View::solid, piece, size).draw(x, strip.y);
        pictures.picture(View::flat, piece, size).draw(x, strip.y + 2 * size);
    }
}

class ColourSample : public pm::Control {
public:
    explicit ColourSample(PiecePictures& pictures) : pictures_(pictures) {}

    pm::Extent natural_size() const override { return {pm::px(324), pm::px(81)}; }

private:
    void refresh() override {
        track(look_, {pictures_.version(), pm::settings().get(light_squares_setting),
                      pm::settings().get(dark_squares_setting)});
    }
    void paint() override { paint_sample(pictures_, area()); }

    PiecePictures& pictures_;
    std::array<int, 3> look_{};
};

void fill_engine_box(pm::Column& box) {
    const bool has_stockfish = !find_stockfish().empty();
    const auto program = [] { return pm::settings().get(engine_program_setting); };
    auto& engines = box.add<pm::RadioGroup>(Labels{"Built-i~n", "Stock~fish", "~Other"}, "engine"_topic,
                                            bind_setting(engine_setting));
    engines.columns(3).allow_if(
        [=](int choice) { return choice == 0 || (choice == 1 ? has_stockfish : !program().empty()); });
    engines.setting_keys.emplace_back(engine_program_setting.key);
    pm::Row& row = box.add<pm::Row>();
    row.add<pm::Button>("Find en~gine...", "engine"_topic, [&box] { ask_for_engine(pm::window_of(box)); });
    row.add<pm::Label>([program] { return base::decode_text(base::file_name(program())); })
        .plain()
        .wrap(180, true);
}

void fill_play_page(pm::Column& page, Play& play) {
    pm::Row& top = page.add<pm::Row>();
    const pm::Binding<int> players{[&play] { return static_cast<int>(play.players()); },
                                   [&play](int choice) { play.choose_players(static_cast<Players>(choice)); },
                                   {players_setting.key}};
    top.add<pm::RadioGroup>(Labels{"I play ~White", "I play Bl~ack", "~Two players"}, "players"_topic,
                            players);
    pm::Column& clocks = top.gap(24).add<pm::Column>();
    clocks.gap(4).add<pm::CheckBox>("Use cloc~ks", "clocks"_topic, bind_setting(clocks_setting));
    pm::Form& times = clocks.add<pm::Form>();
    times.enable_if([] { return pm::settings().get(clocks_setting); });
    const auto add_number = [&](const char* label, const char* name, const base::NumberSetting& setting) {
        times.field<pm::SpinButton>(label, name, "clocks"_topic, bind_setting(setting),
                                    pm::Range{setting.least, setting.most});
    };
    add_number("~Minutes each:", "The number of minutes", minutes_setting);
    add_number("~Extra seconds:", "The number of extra seconds", increment_setting);

    pm::Row& level = page.add<pm::Row>();
    level.add<pm::Form>().field<pm::Slider>("~Level:", "levels"_topic, bind_setting(level_setting),
                                            pm::Range{1, top_level});
    level.add<pm::Label>([] { return level_of(pm::settings().get(level_setting)).name; })
        .plain()
        .wrap(64, true);
    fill_engine_box(page.add<pm::GroupBox>("Engine"));
}

void fill_view_page(pm::Column& page) {
    page.add<pm::RadioGroup>(Labels{"2D vi~ew", "3D vie~w"}, "views"_topic, bind_setting(view_setting))
        .columns(2);
    pm::Row& switches = page.add<pm::Row>();
    pm::Column& marks = switches.gap(16).add<pm::Column>();
    marks.gap(2).add<pm::CheckBox>("Mark ~legal moves", "marks"_topic, bind_setting(legal_moves_setting));
    marks.add<pm::CheckBox>("Mark the las~t move", "marks"_topic, bind_setting(last_move_setting));
    marks.add<pm::CheckBox>("Flip the b~oard", "flip"_topic, bind_setting(flipped_setting));
    pm::Column& parts = switches.add<pm::Column>();
    parts.gap(2).add<pm::CheckBox>("~Menu bar", "menu-bar"_topic, bind_setting(pm::menu_bar_setting));
    parts.add<pm::CheckBox>("~Game record", "game-record"_topic, bind_setting(record_setting));

    pm::Row& speed = page.add<pm::Row>();
    speed.add<pm::Form>().field<pm::Slider>("A~nimation:", "animation"_topic, bind_setting(speed_setting),
                                            pm::Range{speed_setting.least, speed_setting.most});
    const auto speed_name = [] {
        const int value = pm::settings().get(speed_setting);
        return value == speed_setting.most ? "None" : value > 6 ? "Fast" : value > 3 ? "Medium" : "Slow";
    };
    speed.add<pm::Label>(speed_name).plain().wrap(56, true);
}

void fill_colours_page(pm::Column& page, PiecePictures& pictures) {
    pm::Row& row = page.add<pm::Row>();
    pm::Form& pieces = row.gap(14).add<pm::Form>();
    pieces.field<pm::ColourButton>("~White pieces:", white_pieces_setting, "piece-colors"_topic);
    pieces.field<pm::ColourButton>("Bl~ack pieces:", black_pieces_setting, "piece-colors"_topic);
    pm::Form& squares = row.add<pm::Form>();
    squares.field<pm::ColourButton>("~Light squares:", light_squares_setting, "square-colors"_topic);
    squares.field<pm::ColourButton>("Dar~k squares:", dark_squares_setting, "square-colors"_topic);
    page.add<ColourSample>(pictures);
}

}  // namespace

void GameWindow::add_settings_pages(pm::Notebook& notebook) {
    fill_play_page(notebook.add_page("~Play", "play-page"_topic), play_);
    fill_view_page(notebook.add_page("~View", "view-page"_topic));
    pm::fill_set_page(notebook.add_page("P~ieces", "pieces-page"_topic), own_files_,
                      {piece_set_setting, piece_set_kind, "Standard pieces",
                       [this](const pm::Rect& area) { paint_sample(pictures_, area); }});
    fill_colours_page(notebook.add_page("~Colors", "colors-page"_topic), pictures_);
    pm::fill_background_page(notebook.add_page("~Background", "background-page"_topic), background_);
    pm::fill_sound_page(notebook.add_page("~Sound", "sound-page"_topic), sounds_);
    pm::add_look_controls(notebook.add_page("Loo~k", "look-page"_topic));
}

}  // namespace chess
