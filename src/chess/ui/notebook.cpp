// The pages of the Settings notebook.

#include "base/text.h"
#include "base/words.h"
#include "chess/ui/dialogs.h"
#include "chess/ui/game_window.h"
#include "pm/app/look_controls.h"
#include "pm/controls/label.h"
#include "pm/controls/sliders.h"
#include "pm/core/program.h"
#include "pm/media/colour_button.h"
#include "pm/media/pages.h"
#include "pm/platform/accessible.h"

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
    pm::Accessible accessible() override {
        return {.role = pm::Accessible::Role::image, .name = tr("Preview of the pieces")};
    }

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
    auto& engines = box.add<pm::RadioGroup>(Labels{tr("Built-i~n"), tr("Stock~fish"), tr("~Other")},
                                            "engine"_topic, bind_setting(engine_setting));
    engines.columns(3).allow_if(
        [=](int choice) { return choice == 0 || (choice == 1 ? has_stockfish : !program().empty()); });
    engines.setting_keys.emplace_back(engine_program_setting.key);
    pm::Row& row = box.add<pm::Row>();
    row.add<pm::Button>(tr("Choose en~gine..."), "engine"_topic,
                        [&box] { ask_for_engine(pm::window_of(box)); });
    row.add<pm::Label>([program] { return base::decode_text(base::file_name(program())); })
        .plain()
        .fix_width(180);
}

void fill_play_page(pm::Column& page) {
    fill_engine_box(page.add<pm::GroupBox>(tr("Engine")));
    page.add<pm::Label>(tr("Each game has its own players, level and clocks. To set them, choose New game "
                           "with options on the Game menu."))
        .plain()
        .wrap(330);
}

void fill_view_page(pm::Column& page) {
    page.add<pm::RadioGroup>(Labels{tr("~2D view"), tr("~3D view")}, "views"_topic,
                             bind_setting(view_setting))
        .columns(2);
    pm::Row& switches = page.add<pm::Row>();
    pm::Column& marks = switches.gap(16).add<pm::Column>();
    marks.gap(2).add<pm::CheckBox>(tr("Show ~legal moves"), "marks"_topic, bind_setting(legal_moves_setting));
    marks.add<pm::CheckBox>(tr("Highlight the las~t move"), "marks"_topic, bind_setting(last_move_setting));
    marks.add<pm::CheckBox>(tr("Flip the b~oard"), "flip"_topic, bind_setting(flipped_setting));
    pm::Column& parts = switches.add<pm::Column>();
    parts.gap(2).add<pm::CheckBox>(tr("~Menu bar"), "menu-bar"_topic, bind_setting(pm::menu_bar_setting));
    parts.add<pm::CheckBox>(tr("~Game record"), "game-record"_topic, bind_setting(record_setting));

    pm::Row& speed = page.add<pm::Row>();
    speed.add<pm::Form>().field<pm::Slider>(tr("A~nimation:"), "animation"_topic, bind_setting(speed_setting),
                                            pm::Range{speed_setting.least, speed_setting.most});
    const auto speed_name = [] {
        const int value = pm::settings().get(speed_setting);
        if (value == speed_setting.most) return tr_in("animation", "None");
        if (value > 6) return tr_in("animation", "Fast");
        return value > 3 ? tr_in("animation", "Medium") : tr_in("animation", "Slow");
    };
    speed.add<pm::Label>(speed_name).plain().fix_width(80);
}

void fill_colours_page(pm::Column& page, PiecePictures& pictures) {
    pm::Row& row = page.add<pm::Row>();
    pm::Form& pieces = row.gap(14).add<pm::Form>();
    pieces.field<pm::ColourButton>(tr("~White pieces:"), white_pieces_setting, "piece-colors"_topic);
    pieces.field<pm::ColourButton>(tr("Bl~ack pieces:"), black_pieces_setting, "piece-colors"_topic);
    pm::Form& squares = row.add<pm::Form>();
    squares.field<pm::ColourButton>(tr("~Light squares:"), light_squares_setting, "square-colors"_topic);
    squares.field<pm::ColourButton>(tr("Dark s~quares:"), dark_squares_setting, "square-colors"_topic);
    page.add<ColourSample>(pictures);
}

}  // namespace

void GameWindow::add_settings_pages(pm::Notebook& notebook) {
    fill_play_page(notebook.add_page(tr_in("settings page", "Pla~y"), "play-page"_topic));
    fill_view_page(notebook.add_page(tr("~View"), "view-page"_topic));
    pm::fill_set_page(notebook.add_page(tr("~Pieces"), "pieces-page"_topic), own_files_,
                      {piece_set_setting, piece_set_kind, tr("Standard pieces"),
                       [this](const pm::Rect& area) { paint_sample(pictures_, area); }});
    fill_colours_page(notebook.add_page(tr("~Colors"), "colors-page"_topic), pictures_);
    pm::fill_background_page(notebook.add_page(tr("~Background"), "background-page"_topic), background_);
    pm::fill_sound_page(notebook.add_page(tr("~Sound"), "sound-page"_topic), sounds_);
    pm::add_look_controls(notebook.add_page(tr("Loo~k"), "look-page"_topic));
}

}  // namespace chess
