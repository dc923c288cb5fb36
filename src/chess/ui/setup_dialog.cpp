#include "chess/ui/dialogs.h"

#include <algorithm>

#include "chess/rules/fen.h"
#include "chess/ui/board_control.h"
#include "chess/ui/piece_button.h"
#include "pm/controls/entry.h"
#include "pm/dialogs/dialog.h"

namespace chess {
namespace {

using pm::px;

// The position being made. The text may be half typed; the board then keeps the last one that could be read.
struct Draft {
    Setup setup;
    std::string fen;
    Piece tool{white, pawn};

    void edit(const std::function<void(Setup&)>& change) {
        change(setup);
        setup.passed_square.reset();
        setup.quiet_plies = 0;
        setup.move_number = 1;
        setup.castling_rooks &= setup.rooks_at_home();
        fen = fen_text(setup);
    }

    // A side has one king, so a new one moves the old.
    void put(Square square, Piece piece) {
        edit([&](Setup& changed) {
            if (piece.kind == king)
                std::replace(changed.pieces.begin(), changed.pieces.end(), piece, Piece{});
            changed.pieces[square] = piece;
        });
    }

    void type(const std::string& text) {
        fen = text;
        try {
            setup = parse_setup(text);
        } catch (const base::Error&) {
            return;  // Ok says what is wrong.
        }
    }
};

class DraftBoard : public BoardControl {
public:
    DraftBoard(PiecePictures& pictures, Draft& draft)
        : BoardControl(pictures, "setup-board"_topic), draft_(draft) {}

    pm::Extent natural_size() const override { return {px(242), px(242)}; }

    bool on_pointer(const pm::Pointer& pointer) override {
        const auto square = projection().square_under(spot_of(pointer.at));
        if (pointer.pressed(pm::Pointer::Button::two) && square) draft_.put(*square, {});
        if (pointer.pressed()) pressed_ = square;
        if (pointer.dragged() && pressed_ && (carried_ || square != pressed_)) carried_ = spot_of(pointer.at);
        if (pointer.released() && pressed_) release(*pressed_, square);
        if (pointer.released() || pointer.action == pm::Pointer::Action::cancel) {
            pressed_.reset();
            carried_.reset();
        }
        return true;
    }

    bool on_key(const pm::Key& key) override {
        const int right = key == keys::right ? 1 : key == keys::left ? -1 : 0;
        const int away = key == keys::up ? 1 : key == keys::down ? -1 : 0;
        if (right != 0 || away != 0) {
            cursor_ = projection().neighbour(cursor_, right, away);
        } else if (key == keys::space) {
            apply_tool(cursor_);
        } else if (key == keys::del || key == keys::backspace) {
            draft_.put(cursor_, {});
        } else if (const Piece piece = piece_of(latin_character(key))) {
            draft_.tool = piece;
            draft_.put(cursor_, piece);
        } else {
            return false;
        }
        return true;
    }

private:
    View view() const override { return View::flat; }

    Scene scene() override {
        Scene scene;
        scene.pieces = draft_.setup.pieces;
        if (has_focus()) scene.marked(Mark::cursor) = only(cursor_);
        if (pressed_ && carried_)
            scene.lifted.push_back({std::exchange(scene.pieces[*pressed_], {}), *carried_});
        return scene;
    }

    void apply_tool(Square square) {
        draft_.put(square, draft_.setup.pieces[square] == draft_.tool ? Piece{} : draft_.tool);
    }

    void release(Square from, std::optional<Square> to) {
        cursor_ = to.value_or(from);
        const Piece piece = draft_.setup.pieces[from];
        if (!carried_ && to == from) return apply_tool(from);
        if (!piece || to == from) return;
        draft_.put(from, {});
        if (to) draft_.put(*to, piece);
    }

    Draft& draft_;
    Square cursor_ = 0;
    std::optional<Square> pressed_;
    std::optional<Spot> carried_;
};

void add_tools(pm::Column& column, PiecePictures& pictures, Draft& draft) {
    pm::Column& tools = column.add<pm::Column>("setup-pieces"_topic);
    tools.gap(2);
    for (const std::string_view letters : {"KQRBNP", "kqrbnp."}) {
        pm::Row& row = tools.add<pm::Row>();
        row.gap(2);
        for (const char letter : letters) {
            const Piece piece = piece_of(letter);
            row.add<PieceButton>(
                pictures, piece, 28, [&draft, piece] { draft.tool = piece; },
                [&draft, piece] { return draft.tool == piece; });
        }
    }
}

void add_rights(pm::Column& column, Draft& draft) {
    const pm::Binding<int> turn{
        [&draft] { return draft.setup.turn; },
        [&draft](int side) { draft.edit([&](Setup& setup) { setup.turn = static_cast<Side>(side); }); }};
    column.add<pm::RadioGroup>(std::vector<std::string>{"~White to move", "B~lack to move"},
                               "setup-turn"_topic, turn);

    constexpr const char* labels[2][2] = {{"Whi~te O-O", "Wh~ite O-O-O"}, {"Bl~ack O-O", "Blac~k O-O-O"}};
    pm::Row& rights = column.add<pm::GroupBox>("May still castle").add<pm::Row>();
    for (const Wing wing : {Wing::kingside, Wing::queenside}) {
        pm::Column& boxes = rights.add<pm::Column>();
        boxes.gap(2);
        for (const Side side : {white, black}) {
            const Squares corner = only(castling(side, wing).rook_from);
            const pm::Binding<bool> right{
                [&draft, corner] { return (draft.setup.castling_rooks & corner) != 0; },
                [&draft, corner](bool) {
                    draft.edit([&](Setup& setup) { setup.castling_rooks ^= corner; });
                }};
            boxes.add<pm::CheckBox>(labels[side][static_cast<int>(wing)], "setup-castling"_topic, right)
                .enable_if([&draft, corner] { return (draft.setup.rooks_at_home() & corner) != 0; });
        }
    }
}

}  // namespace

void show_setup_dialog(pm::Window& owner, PiecePictures& pictures, const Position& position,
                       std::function<void(const Position&)> done) {
    auto& dialog = pm::create<pm::Dialog>(owner, "Set Up Position", "setup-dialog"_topic);
    Draft& draft = dialog.keep(Draft{position.setup(), fen_text(position)});
    pm::Row& row = dialog.content().add<pm::Row>();
    row.add<DraftBoard>(pictures, draft).take_focus();
    pm::Column& side = row.add<pm::Column>();
    add_tools(side, pictures, draft);
    add_rights(side, draft);
    pm::Row& presets = side.add<pm::Row>();
    const auto preset = [&draft](const Setup& given) {
        return [&draft, given] { draft.edit([&](Setup& setup) { setup = given; }); };
    };
    presets.add<pm::Button>("Cl~ear", "setup-presets"_topic, preset(Setup{}));
    presets.add<pm::Button>("~Standard", "setup-presets"_topic, preset(Setup::standard()));
    dialog.insist_on_alt("ES");
    const pm::Binding<std::string> fen{[&draft] { return draft.fen; },
                                       [&draft](const std::string& text) { draft.type(text); }};
    dialog.content().add<pm::Form>().field<pm::Entry>("~FEN:", "setup-fen"_topic, fen, 300, 120);

    dialog.add_button("~Ok", [&dialog, &draft, done = std::move(done)] {
        const Position made = [&] {
            try {
                return Position(parse_setup(draft.fen));
            } catch (const base::Error& error) {
                throw base::Error(std::string("This position is impossible: ") + error.what() + ".");
            }
        }();
        dialog.close();
        done(made);
    });
    dialog.add_cancel();
    dialog.open();
}

}  // namespace chess
