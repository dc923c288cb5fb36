#pragma once

#include "base/stored_file.h"
#include "chess/formats/pgn.h"
#include "chess/records/saved_game.h"
#include "klondike/records/saved_game.h"
#include "media/made_jpeg.h"
#include "mined/formats/made_files.h"
#include "mined/records/saved_game.h"
#include "mined/rules/recording.h"
#include "support/files.h"

// The files that each fuzzer starts from.
namespace fuzz {

using media_test::bytes_of;
using media_test::little;
using Seeds = std::vector<std::string>;
using namespace std::string_literals;

inline std::string stored_text(const base::StoredFile::Writer& write) {
    tinyxml2::XMLPrinter printer;
    printer.OpenElement("game");
    write(printer);
    printer.CloseElement();
    return printer.CStr();
}

inline Seeds help_seeds() {
    Seeds seeds;
    for (const char* name : {"common.xml", "mined/course.xml", "mined/playing.xml", "chess/rules.xml"}) {
        const std::string book = test::read(test::source_file("help/"s + name));
        for (auto end = book.find("</topic>"); end != std::string::npos;
             end = book.find("</topic>", end + 1)) {
            const auto start = book.rfind("<topic ", end);
            seeds.push_back("<book title='Help'>" + book.substr(start, end - start) + "</topic></book>");
        }
    }
    return seeds;
}

inline mined::Recording mined_game() {
    base::Rng rng(1);
    const mined::Board board = mined::random_board({6, 5, 5}, {0, 0}, mined::FirstSquare::safe, rng);
    mined::Recording recording({.board = board, .question_marks = true}, board.size());
    using enum mined::Event::Kind;
    int step = 0;
    for (const auto kind : {left_press, left_release, move, right_press, right_release, undo, redo,
                            middle_press, middle_release, shift_press, move, left_release}) {
        recording.handle({kind, 0, step * 7, step * 5}, step * 100);
        ++step;
    }
    return recording;
}

inline Seeds avf_seeds() {
    std::string events;
    for (const int kind : {3, 5, 1, 21, 9, 17, 145, 33, 65, 193, 11})
        events += mined::avf_event(kind, kind, 8, 8);
    return {mined::avf_file(3, events, 17), mined::avf_file(100, events)};
}

inline Seeds mvf_seeds() {
    const std::vector<mined::MadeRecord> records{
        {0, 'l', 8, 9}, {10, ' ', 8, 9}, {900, 'r', 24, 9}, {990, 'm', 8, 9}};
    return {mined::old_mvf_file(records), mined::mvf_file('5', records), mined::mvf_file('7', records)};
}

inline Seeds rmv_seeds() {
    return {
        mined::rmv_file(1, 0, bytes_of({3, 0, 0, 0, 0, 0, 20, 0, 60, 9, 0, 0, 0, 1, 2, 3, 4})),
        mined::rmv_file(2, 0, bytes_of({3, 0, 0, 0, 0, 0, 2, 0, 4, 28, 9, 0x87}), bytes_of({0, 1, 1, 0}))};
}

inline Seeds evf_seeds() {
    std::string events;
    for (const int kind : {2, 3, 8, 10, 9, 11, 4, 12}) events += bytes_of({kind, 0, 0, kind, 0, 10, 0, 5});
    return {mined::evf_3_file(0, events),
            mined::evf_4_file(bytes_of({2, 1, 0, 9, 0, 9, 255, 1, 0, 81, 2, 201, 5, 0, 0}) + "text\0"s +
                              bytes_of({3, 6, 255, 255, 0, 1}))};
}

inline Seeds klondike_seeds() {
    Seeds seeds;
    for (const int deal : {1, 2, 3}) {
        klondike::SavedGame saved{klondike::Game(deal, {})};
        base::Rng rng(1);
        for (int move = 0; move < 12 * deal; ++move) {
            const auto moves = saved.game.position().legal_moves();
            if (!moves.empty()) saved.game.play({moves[rng.below(static_cast<int>(moves.size()))], move});
        }
        saved.game.undo();
        seeds.push_back(stored_text([&](auto& printer) { klondike::write_saved_game(printer, saved); }));
    }
    return seeds;
}

inline Seeds pgn_seeds() {
    const std::string annotated =
        "[White \"A \\\"B\\\"\"]\n\n{Start} 1. e4! $1 {Best [%clk 0:01:00]} d5 (1... c5 2. Nf3 (2. c3)) "
        "2. exd5 ; rest\nc6 3. dxc6 Nf6 4. cxb7 e5 5. bxa8=Q Bb4 6. Nf3 O-O 1-0\n\n";
    return {annotated, chess::pgn_text(chess::parse_pgn(annotated)) + "%skip\n1. f3 e5 2. g4 Qh4# 0-1",
            "[SetUp \"1\"]\n[FEN \"r3k3/8/8/3pP3/8/8/8/4K2R w Kq d6 0 9\"]\n9. exd6 O-O-O 1/2-1/2"};
}

inline Seeds jpeg_seeds() {
    using media_test::jpeg_file;
    return {jpeg_file(JCS_RGB, 3, false, 6), jpeg_file(JCS_GRAYSCALE, 1, true, 2),
            jpeg_file(JCS_CMYK, 4, true)};
}

inline Seeds bmp_seeds() {
    using media_test::bmp_file;
    const std::string palette(1024, '\x55');
    const std::string pixels(64, '\1');
    Seeds seeds{
        bmp_file(40, 3, 2, 4, 2, palette.substr(0, 64), bytes_of({3, 0x12, 0, 0, 0, 2, 1, 0, 0, 1})),
        bmp_file(40, 4, 2, 8, 1, palette.substr(0, 16), bytes_of({0, 3, 1, 2, 3, 0, 0, 0, 2, 1, 0, 1})),
        bmp_file(64, 5, 1, 24, 4, "", bytes_of({5, 1, 2, 3, 0, 1})),
        bmp_file(40, 2, -2, 16, 3, little(0x7C00, 4) + little(0x3E0, 4) + little(0x1F, 4), pixels),
        "BA" + little(0, 12) + bmp_file(64, 2, 2, 1, 0, palette.substr(0, 8), pixels, 14),
        "BM" + little(0, 8) + little(32, 4) + little(12, 4) + bytes_of({2, 0, 2, 0, 1, 0, 1, 0}) + pixels};
    for (const int bits : {1, 2, 4, 8, 16, 24, 32}) {
        seeds.push_back(bmp_file(124, 3, 2, bits, 0, palette.substr(0, bits <= 8 ? 4 << bits : 0), pixels));
    }
    return seeds;
}

inline Seeds lx_seeds() {
    using media_test::lx_resource;
    const std::string strings = little(850, 2) + "\5Name\0"s;
    const std::string resources = lx_resource(2, 4410, 58, 0) + lx_resource(5, 1, std::ssize(strings), 128);
    const std::string bmp = media_test::bmp_file(40, 1, 1, 24, 0, "", "abcd");
    return {media_test::lx_file(resources, {{0, bmp}, {0, strings}}),
            media_test::lx_file(resources, {{1, little(1, 2) + little(58, 2) + bmp}, {3, ""}}),
            media_test::lx_file(resources,
                                {{5, little(58 << 2, 1) + bmp + bytes_of({0, 4, 7, 0x81, 1})}, {2, ""}})};
}

}  // namespace fuzz
