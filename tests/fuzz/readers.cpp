// One libFuzzer program for all our readers: see docs/stress.md. A reader may throw a base::Error and
// nothing else. What it accepts is then used, and must survive being written and read again.
#include <fcntl.h>
#include <fmt/core.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/files.h"
#include "base/settings.h"
#include "base/storage.h"
#include "chess/engine/engine.h"
#include "chess/formats/pasted_text.h"
#include "chess/formats/remarks.h"
#include "chess/rules/fen.h"
#include "chess/rules/moves.h"
#include "chess/rules/notation.h"
#include "desk/face.h"
#include "desk/help/search.h"
#include "desk/media/picture_file.h"
#include "desk/media/picture_set.h"
#include "fuzz/seeds.h"
#include "klondike/records/statistics.h"
#include "mined/formats/board_text.h"
#include "mined/formats/game_file.h"
#include "mined/formats/position_text.h"
#include "mined/formats/rawvf.h"
#include "mined/formats/shared_board.h"
#include "mined/play/opened_file.h"
#include "mined/records/playback.h"
#include "mined/records/replay_bytes.h"
#include "mined/records/report.h"
#include "mined/solver/odds.h"

namespace fuzz {
namespace {

const test::TempFolder scratch;

// Not write_atomically(), which waits for the disk.
std::string file_of(std::string_view bytes) {
    std::string path = scratch / "input";
    const int file = ::open(path.c_str(), O_WRONLY | O_CREAT | O_TRUNC, 0600);
    if (::write(file, bytes.data(), bytes.size()) != std::ssize(bytes)) std::abort();
    ::close(file);
    return path;
}

// It must hold, and throw nothing.
void require(const std::function<bool()>& condition) noexcept {
    if (!condition()) std::abort();
}

template <typename Reader>
auto from_xml(std::string_view bytes, const Reader& read) {
    tinyxml2::XMLDocument document;
    return read(base::parse_xml(document, bytes, "game"));
}

// A damaged file is set aside, and must not pile up.
void with_stored_file(std::string_view bytes, const std::function<void(base::Storage&, std::string)>& use) {
    base::Storage storage([](const std::string&) {});
    use(storage, file_of(bytes));
    storage.flush();
    for (const std::string& name : base::list_folder(scratch.path())) ::unlink((scratch / name).c_str());
}

void help_book(std::string_view bytes) {
    const desk::HelpBook book = desk::HelpBook::read(file_of(bytes));
    book.index();
    desk::HelpSearch(book).answers(bytes.substr(0, 200));
    for (const desk::Topic& topic : book.topics()) {
        desk::plain_text(book.with_footnotes(topic));
        book.neighbour(topic, 1);
        require([&] { return book.find(topic.id) == &topic; });
    }
}

void settings(std::string_view bytes) {
    with_stored_file(bytes, [](base::Storage& storage, const std::string& path) {
        base::Settings read(storage, path);
        read.get(base::FlagSetting{"flag"});
        const int number = read.get(base::NumberSetting{"number", 1, 1, 4});
        require([&] { return number >= 1 && number <= 4; });
    });
}

void watch(const mined::Replay& replay) {
    mined::Playback playback(replay);
    playback.seek(playback.last_ms());
    mined::speed_text(playback.figures());
    mined::report_line(mined::report_of(playback.figures(), replay.player));
    playback.step_back();
    playback.trail(1000);
    playback.game_so_far();
    require([&] { return mined::decode_replay(mined::encode_replay(replay)) == replay; });
    const std::string text = mined::rawvf_text(replay);
    require([&] { return mined::read_rawvf(text).replay.board == replay.board; });
}

void game_file(std::string_view bytes) {
    mined::GameFile file = mined::parse_game_file(bytes);
    // A large position takes the same paths as a small one, and much longer.
    if (!file.has_mines() && file.position->size().squares() > 200) return;
    file = mined::set_up(std::move(file), 1);
    if (const mined::Field field = mined::play(file.replay).field();
        file.position && field.safe_covered() > 0)
        require([&] { return field.position() == *file.position; });
    const mined::Board& board = file.replay.board;
    require([&] { return mined::parse_boards(mined::board_text(board)).front() == board; });
    require([&] { return mined::parse_game_file(mined::board_link(board)).replay.board == board; });
    if (!file.is_board()) watch(file.replay);
}

void positions(std::string_view bytes) {
    const mined::Position position = mined::parse_positions(bytes).front().position;
    require(
        [&] { return mined::parse_positions(mined::position_text(position)).front().position == position; });
    for (const double risk : mined::odds_of(position, {.steps = 100'000}).risks) {
        require([&] { return risk >= 0 && risk <= 1; });
    }
}

void mined_save(std::string_view bytes) {
    mined::SavedGame saved = from_xml(bytes, mined::read_saved_game);
    mined::Recording recording(saved.replay, saved.size);
    recording.handle({mined::Event::Kind::right_press, 0, 8, 8}, saved.time_ms);
    mined::speed_text(mined::figures_of(recording.game()));
    saved.replay = recording.replay();
    const std::string again = stored_text([&](auto& printer) { mined::write_saved_game(printer, saved); });
    require([&] {
        return mined::play(from_xml(again, mined::read_saved_game).replay, saved.size).field() ==
               recording.field();
    });
}

void rescue_file(std::string_view bytes) {
    with_stored_file(bytes, [](base::Storage& storage, const std::string& path) {
        const desk::GameRecords records(storage, scratch.path(),
                                        {"mined", mined::saved_game_version, mined::work_in});
        for (const desk::RescuedGame& game : records.read_rescued(path))
            require([&] { return records.replaces(game, game.record); });
    });
}

Seeds rescue_seeds() {
    const std::string game = base::StoredFile{"", "mined-save"}.text([](auto& printer) {
        mined::write_saved_game(printer, {mined_game().replay(), {6, 5, 5}, 1, 2000});
    });
    return {base::StoredFile{"", "mined-games"}.text([&](auto& printer) {
        base::write_element(printer, "game", {{"ended", true}, {"replaces", 7}}, game);
    })};
}

void klondike_save(std::string_view bytes) {
    klondike::SavedGame saved = from_xml(bytes, klondike::read_saved_game);
    const std::string again = stored_text([&](auto& printer) { klondike::write_saved_game(printer, saved); });
    require([&] { return from_xml(again, klondike::read_saved_game).game.moves() == saved.game.moves(); });
    klondike::Tally().add(saved, 1);
    saved.game.history();
    if (saved.game.can_redo()) saved.game.redo();
    if (saved.game.can_undo()) saved.game.undo();
}

void klondike_statistics(std::string_view bytes) {
    with_stored_file(bytes, [](base::Storage& storage, const std::string& path) {
        klondike::StatisticsFile(storage, path).read().draw_one.add({klondike::Game(1, {})}, 1);
    });
}

Seeds statistics_seeds() {
    base::Storage storage([](const std::string&) {});
    klondike::StatisticsFile file(storage, scratch / "seed");
    // Only a game with a move is counted.
    klondike::SavedGame saved{klondike::Game(1, {})};
    saved.game.play({saved.game.position().legal_moves()[0], 0});
    const auto write = [&](tinyxml2::XMLPrinter& xml) { klondike::write_saved_game(xml, saved); };
    file.add({.game = 1, .xml = base::StoredFile{"", "klondike-save"}.text(write)});
    return {test::read(scratch / "seed"),
            test::read(test::source_file(
                "tests/released/1.2.0/home/.local/share/mined-game/klondike-statistics.xml"))};
}

void chess_save(std::string_view bytes) {
    chess::SavedGame session = from_xml(bytes, chess::read_saved_game);
    const std::string again =
        stored_text([&](auto& printer) { chess::write_saved_game(printer, session, 0); });
    require([&] { return from_xml(again, chess::read_saved_game).game.length() == session.game.length(); });
    if (session.can_take_back()) session.take_back();
}

Seeds chess_save_seeds() {
    std::string frozen = test::read(test::source_file("tests/chess/core/saved-game-1.xml"));
    tinyxml2::XMLDocument document;
    document.Parse(frozen.c_str());
    const chess::SavedGame session = chess::read_saved_game(*document.RootElement());
    return {stored_text([&](auto& printer) { chess::write_saved_game(printer, session, 0); })};
}

void pgn(std::string_view bytes) {
    const chess::PgnFile file = chess::pasted_games("input", std::string(bytes));
    for (int index = 0; index < std::min(file.size(), 3); ++index) {
        file.header(index);
        const chess::Game game = file.game(index);
        game.walk(
            [&](const chess::Passage& passage) { chess::plain_notes(game.node(passage.node).remarks); });
        require([&] {
            const chess::PgnFile again("output", chess::pgn_text(game));
            return again.size() == 1 && again.game(0).position().setup() == game.position().setup();
        });
    }
}

void fen(std::string_view bytes) {
    const chess::Position position = chess::parse_fen(bytes);
    require([&] { return chess::parse_fen(chess::fen_text(position)).setup() == position.setup(); });
    for (const chess::Move move : chess::legal_moves(position)) {
        require([&] { return chess::parse_move(position, chess::algebraic(position, move)) == move; });
    }
}

// The engine is a script that prints the input.
void uci_replies(std::string_view bytes) {
    static const std::string engine = scratch.write("engine", "#!/bin/sh\nexec cat \"${0%/*}/input\"\n");
    ::chmod(engine.c_str(), 0700);
    require([] { return ::access(engine.c_str(), X_OK) == 0; });  // If not, choose another TMPDIR.
    file_of(bytes);
    const chess::Move move = chess::uci_engine(engine)->think({}, {}).best();
    require([&] { return chess::parse_move({}, chess::coordinates(move)) == move; });
}

void picture(std::string_view bytes) {
    // A large picture takes the same paths as a small one, and much longer.
    const desk::PictureSize size = desk::measure_picture(bytes);
    if (size.width * size.height > 100'000) return;
    const desk::Image image = desk::decode_picture(bytes);
    require([&] { return image.width() == size.width && image.height() == size.height; });
}

void lx_library(std::string_view bytes) {
    desk::read_packed_set(file_of(bytes), {[](int) { return true; }});
}

struct Reader {
    const char* name;
    void (*read)(std::string_view);
    Seeds (*seeds)();
};

constexpr Reader readers[] = {
    {"help", help_book, help_seeds},
    {"face", [](std::string_view bytes) { desk::Face::parse(bytes); },
     [] { return Seeds{test::read(test::source_file("bitmaps/common/small.face"))}; }},
    {"settings", settings,
     [] {
         return Seeds{
             "<settings version='1'><setting key='flag' value='yes'/>"
             "<setting key='number' value='&#50;'/></settings>"};
     }},
    {"mined-save", mined_save,
     [] {
         return Seeds{stored_text([](auto& printer) {
             mined::write_saved_game(printer, {mined_game().replay(), {6, 5, 5}, 1, 2000});
         })};
     }},
    {"rescue", rescue_file, rescue_seeds},
    {"replay-bytes", [](std::string_view bytes) { watch(mined::decode_replay(bytes)); },
     [] { return Seeds{mined::encode_replay(mined_game().replay())}; }},
    {"positions", positions, [] { return Seeds{"5x4x5\nHHHHH\nH2F2H\nH212H\nHHHHH\n\n3x1x1\n1HH\n"}; }},
    {"boards", game_file,
     [] {
         return Seeds{mined::board_text(mined_game().replay().board), bytes_of({3, 2, 0, 1, 1, 1})};
     }},
    {"avf", game_file, avf_seeds},
    {"mvf", game_file, mvf_seeds},
    {"links", game_file,
     [] {
         return Seeds{"https://a.example/#/x?b=810&amp;m=0i81g", "b=1&m=g0g1"};
     }},
    {"game-ids", game_file,
     [] {
         return Seeds{"7x4:0,0,m07fa650", "mines.html#3x3n2%3Au840", "9x9n10#47"};
     }},
    {"mine", game_file,
     [] {
         return Seeds{"4x2x2\n1Mhm\nhhh1\nSeed = 5\n", "5x3x4\n001F?\n012HH\nHHMHH\n"};
     }},
    {"rmv", game_file, rmv_seeds},
    {"evf", game_file, evf_seeds},
    {"rawvf", game_file, [] { return Seeds{mined::rawvf_text(mined_game().replay())}; }},
    {"klondike-save", klondike_save, klondike_seeds},
    {"klondike-statistics", klondike_statistics, statistics_seeds},
    {"chess-save", chess_save, chess_save_seeds},
    {"pgn", pgn, pgn_seeds},
    {"fen", fen,
     [] {
         return Seeds{chess::fen_text(chess::Position()), "r3k3/1P6/8/3pP3/8/8/8/4K2R w Kq d6"};
     }},
    {"uci", uci_replies,
     [] {
         return Seeds{
             "option name Skill Level type spin\nuciok\nreadyok\ninfo depth 1\nbestmove e2e4 ponder\n"};
     }},
    {"bmp", picture, bmp_seeds},
    {"jpeg", picture, jpeg_seeds},
    {"lx", lx_library, lx_seeds},
};

const Reader* chosen = nullptr;

}  // namespace

// With no reader chosen it lists them. If the last argument is a folder, the seeds are added to it.
extern "C" int LLVMFuzzerInitialize(const int* count, char*** arguments) {
    const char* name = std::getenv("FUZZ_READER");
    for (const Reader& reader : readers) {
        if (name == nullptr) fmt::print("{}\n", reader.name);
        if (name != nullptr && std::string_view(name) == reader.name) chosen = &reader;
    }
    if (chosen == nullptr) std::exit(name == nullptr ? 0 : 2);
    if (const std::string corpus = (*arguments)[*count - 1]; base::is_folder(corpus)) {
        int number = 0;
        for (const std::string& seed : chosen->seeds()) {
            base::write_atomically(fmt::format("{}/seed-{}", corpus, ++number), seed);
        }
    }
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const char* bytes, std::size_t size) {
    try {
        chosen->read({bytes, size});
    } catch (const base::Error& error) {
        require([&] { return *error.what() != '\0'; });
    }
    return 0;
}

}  // namespace fuzz
