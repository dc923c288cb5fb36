// Usage: read_as KIND FILE
// Reads a file that no subcommand takes, as a window would, and prints what it found. A complaint exits 1.
#include <fmt/core.h>

#include "base/error.h"
#include "base/settings.h"
#include "base/stored_file.h"
#include "chess/engine/engine.h"
#include "chess/records/saved_game.h"
#include "chess/rules/fen.h"
#include "chess/rules/notation.h"
#include "desk/help/book.h"
#include "desk/media/picture_file.h"
#include "desk/media/picture_set.h"
#include "desk/media/sound_file.h"
#include "klondike/records/statistics.h"
#include "mined/records/saved_game.h"

namespace {

int exit_status = 0;

void complain(const std::string& message) {
    fmt::print(stderr, "read_as: {}\n", message);
    exit_status = 1;
}

void load(const std::string& path, const std::string& root, const base::StoredFile::Reader& read) {
    base::Storage storage(complain);
    base::StoredFile{path, root}.load(storage, read);
}

void help_book(const std::string& path) {
    const desk::HelpBook book = desk::HelpBook::read(path);
    for (const desk::Topic& topic : book.topics())
        fmt::print("{}: {}\n{}\n", topic.id, topic.title, desk::plain_text(topic));
    fmt::print("{} index entries\n", book.index().size());
}

void settings(const std::string& path) {
    base::Storage storage(complain);
    const base::Settings read(storage, path);
    fmt::print("{} {} {}\n", read.get(base::FlagSetting{"flag"}),
               read.get(base::NumberSetting{"number", 0, 0, 9}), read.get(base::TextSetting{"text"}));
}

void mined_save(const std::string& path) {
    load(path, "mined-save", [](const base::XmlElement& root) {
        const mined::SavedGame saved = mined::read_saved_game(root);
        fmt::print("{}, {} events\n", mined::to_text(saved.size), saved.replay.events.size());
    });
}

void klondike_save(const std::string& path) {
    load(path, "klondike-save", [](const base::XmlElement& root) {
        const klondike::SavedGame saved = klondike::read_saved_game(root);
        fmt::print("deal {}, {} moves, {} ms\n", saved.game.deal(), saved.game.played(), saved.time);
    });
}

void klondike_statistics(const std::string& path) {
    base::Storage storage(complain);
    const klondike::Tally tally = klondike::StatisticsFile(storage, path).read().draw_one;
    fmt::print("won {} of {}\n", tally.won, tally.played);
}

void chess_save(const std::string& path) {
    load(path, "chess-save", [](const base::XmlElement& root) {
        fmt::print("{}\n", chess::fen_text(chess::read_saved_game(root).game.position()));
    });
}

// The file is an engine.
void uci_replies(const std::string& path) {
    fmt::print("{}\n", chess::coordinates(chess::uci_engine(path)->think({}, {}).best()));
}

void picture(const std::string& path) {
    const desk::Image image = desk::read_picture(path);
    fmt::print("{}x{}\n", image.width(), image.height());
}

void picture_set(const std::string& path) {
    const desk::PictureSet set = desk::read_set(path, {[](int) { return true; }});
    fmt::print("{}: {} pictures\n", set.name, set.pictures.size());
}

void sound(const std::string& path) {
    fmt::print("{} bytes\n", desk::encode_wave(desk::read_sound(path)).size());
}

constexpr std::pair<std::string_view, void (*)(const std::string&)> kinds[] = {
    {"help", help_book},
    {"settings", settings},
    {"mined-save", mined_save},
    {"klondike-save", klondike_save},
    {"klondike-statistics", klondike_statistics},
    {"chess-save", chess_save},
    {"uci", uci_replies},
    {"picture", picture},
    {"set", picture_set},
    {"sound", sound},
};

}  // namespace

int main(int count, char** arguments) {
    for (const auto& [kind, read] : kinds) {
        if (count != 3 || kind != arguments[1]) continue;
        try {
            read(arguments[2]);
        } catch (const base::Error& error) {
            complain(error.what());
        }
        return exit_status;
    }
    for (const auto& kind : kinds) fmt::print(stderr, "Usage: read_as {} FILE\n", kind.first);
    return 2;
}
