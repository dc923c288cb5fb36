#include "chess/ui/dialogs.h"

#include <algorithm>

#include "base/words.h"
#include "chess/play/settings.h"
#include "chess/rules/fen.h"
#include "chess/rules/names.h"
#include "chess/ui/board_control.h"
#include "chess/ui/piece_button.h"
#include "desk/announce.h"
#include "pm/controls/entry.h"
#include "pm/controls/label.h"
#include "pm/dialogs/dialog.h"
#include "pm/platform/accessible.h"

namespace chess {
namespace {

using pm::px;

// The position being made. The text may be half typed; the board then keeps the last one that could be read.
// Each change is stored at once, so that Esc, an exit or a crash loses nothing.
struct Draft {
    SetupDraft& kept;
    Setup in_game;
    Setup setup = in_game;
    std::string fen = fen_text(setup);
    Piece tool{white, pawn};
    std::vector<Setup> earlier{};

    void show(const Setup& next) {
        setup = next;
        fen = fen_text(setup);
        kept.keep(setup == in_game ? "" : fen);
    }

    void replace(const Setup& next) {
        if (next != setup) earlier.push_back(setup);
        show(next);
    }

    void undo() {
        if (earlier.empty()) return;
        show(earlier.back());
        earlier.pop_back();
    }

    void edit(const std::function<void(Setup&)>& change) {
        Setup next = setup;
        change(next);
        next.passed_square.reset();
        next.quiet_plies = 0;
        next.move_number = 1;
        next.castling_rooks &= next.rooks_at_home();
        replace(next);
    }

    // The piece may come from another square, and may go off the board. A side has one king, so a new one
    // moves the old.
    void put(std::optional<Square> square, Piece piece, std::optional<Square> from = std::nullopt) {
        edit([&](Setup& changed) {
            if (from) changed.pieces[*from] = {};
            if (piece.kind == king) std::ranges::replace(changed.pieces, piece, Piece{});
            if (square) changed.pieces[*square] = piece;
        });
    }

    // Returns whether the text is a position. If not, Ok will say what is wrong.
    bool read(const std::string& text) {
        try {
            replace(parse_setup(text));
            return true;
        } catch (const base::Error&) {
            return false;
        }
    }
};

class DraftBoard : public BoardControl {
public:
    DraftBoard(PiecePictures& pictures, Draft& draft)
        : BoardControl(pictures, "setup-board"_topic), draft_(draft) {
        stretch(pm::Stretch::both);
    }

    pm::Extent natural_size() const override { return {least_size().w + extra_, least_size().h + extra_}; }
    pm::Extent least_size() const override { return {px(242), px(242)}; }
    void grow_by(int pixels) { extra_ = std::max(0, pixels); }

    bool on_pointer(const pm::Pointer& pointer) override {
        const auto square = projection().square_under(spot_of(pointer.at));
        if (pointer.pressed(pm::Pointer::Button::two) && square) draft_.put(square, {});
        if (pointer.pressed()) pressed_ = square;
        if (pointer.dragged() && pressed_ && (carried_ || square != pressed_))
            carried_ = {draft_.setup.pieces[*pressed_], spot_of(pointer.at)};
        if (pointer.released() && pressed_) release(*pressed_, square);
        if (pointer.released() || pointer.action == pm::Pointer::Action::cancel) {
            pressed_.reset();
            carried_.reset();
        }
        return true;
    }

    // Follows a drag that began on that piece's button.
    void bring(Piece piece, const pm::Pointer& pointer) {
        const auto square = projection().square_under(spot_of(pointer.at));
        if (pointer.dragged()) carried_ = {piece, spot_of(pointer.at)};
        if (pointer.released() && square) draft_.put(cursor_ = *square, piece);
        if (pointer.released() || pointer.action == pm::Pointer::Action::cancel) carried_.reset();
    }

    bool on_key(const pm::Key& key) override {
        if (key.step_across() != 0 || key.step_down() != 0) {
            cursor_ = projection().neighbour(cursor_, key.step_across(), -key.step_down());
            return true;
        }
        if (key == keys::space) {
            apply_tool(cursor_);
        } else if (key == keys::del || key == keys::backspace) {
            draft_.put(cursor_, {});
        } else if (const Piece piece = piece_of(latin_character(key))) {
            draft_.tool = piece;
            draft_.put(cursor_, piece);
        } else {
            return false;
        }
        const Piece placed = draft_.setup.pieces[cursor_];
        desk::announce(placed ? piece_name(placed) : tr("Empty square"));
        return true;
    }

    pm::Accessible accessible() override {
        return squares(
            draft_.setup.pieces, cursor_, [this](Square square) { cursor_ = square; },
            [this] { apply_tool(cursor_); });
    }

private:
    View view() const override { return View::flat; }

    Scene scene() override {
        Scene scene;
        scene.pieces = draft_.setup.pieces;
        if (has_focus()) scene.marked(Mark::cursor) = only(cursor_);
        if (pressed_ && carried_) scene.pieces[*pressed_] = {};
        if (carried_) scene.lifted.push_back(*carried_);
        return scene;
    }

    void apply_tool(Square square) {
        draft_.put(square, draft_.setup.pieces[square] == draft_.tool ? Piece{} : draft_.tool);
    }

    void release(Square from, std::optional<Square> to) {
        cursor_ = to.value_or(from);
        const Piece piece = draft_.setup.pieces[from];
        if (!carried_ && to == from) return apply_tool(from);
        if (piece && to != from) draft_.put(to, piece, from);
    }

    Draft& draft_;
    Square cursor_ = 0;
    std::optional<Square> pressed_;
    std::optional<Scene::Lifted> carried_;
    int extra_ = 0;
};

// A click chooses its piece, and a drag takes one to the board.
class ToolButton : public PieceButton {
public:
    ToolButton(PiecePictures& pictures, Piece piece, Draft& draft, DraftBoard& board)
        : PieceButton(
              pictures, piece, 34, [&draft, piece] { draft.tool = piece; },
              [&draft, piece] { return draft.tool == piece; }),
          piece_(piece),
          board_(board) {}

    bool on_pointer(const pm::Pointer& pointer) override {
        if (pointer.pressed()) activate();
        if (!PieceButton::on_pointer(pointer)) return false;
        board_.bring(piece_, pointer);
        return true;
    }

private:
    Piece piece_;
    DraftBoard& board_;
};

void add_tools(pm::Column& column, PiecePictures& pictures, Draft& draft, DraftBoard& board) {
    pm::Column& tools = column.add<pm::Column>("setup-pieces"_topic);
    tools.gap(2);
    for (const std::string_view letters : {"KQRBNP", "kqrbnp."}) {
        pm::Row& row = tools.add<pm::Row>();
        row.gap(2);
        for (const char letter : letters) row.add<ToolButton>(pictures, piece_of(letter), draft, board);
    }
}

void add_rights(pm::Column& column, Draft& draft) {
    const pm::Binding<int> turn{
        [&draft] { return draft.setup.turn; },
        [&draft](int side) { draft.edit([&](Setup& setup) { setup.turn = static_cast<Side>(side); }); }};
    column.add<pm::RadioGroup>(std::vector<std::string>{tr("~White to move"), tr("B~lack to move")},
                               "setup-turn"_topic, turn);

    constexpr const char* labels[2][2] = {{tr_later("Whi~te O-O"), tr_later("Wh~ite O-O-O")},
                                          {tr_later("Bl~ack O-O"), tr_later("Blac~k O-O-O")}};
    pm::Row& rights = column.add<pm::GroupBox>(tr("Castling is still allowed")).add<pm::Row>();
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
            boxes.add<pm::CheckBox>(tr(labels[side][static_cast<int>(wing)]), "setup-castling"_topic, right)
                .enable_if([&draft, corner] { return (draft.setup.rooks_at_home() & corner) != 0; });
        }
    }
}

void add_presets(pm::Column& column, Draft& draft, DraftBoard& board) {
    const auto preset = [&draft, &board](const Setup& given) {
        return [&draft, &board, given] {
            draft.replace(given);
            board.take_focus();  // In the FEN field, Ctrl+Z would only undo typing.
        };
    };
    pm::Row& row = column.add<pm::Row>();
    // A stray letter that was meant for the board must not replace the position.
    const auto add_button = [](pm::Control& parent, const std::string& label,
                               const std::function<void()>& action) -> pm::Button& {
        auto& button = parent.add<pm::Button>(label, "setup-presets"_topic, action);
        button.mnemonic_needs_alt = true;
        return button;
    };
    add_button(row, tr("Cl~ear"), preset(Setup{}));
    add_button(row, tr("~Standard"), preset(Setup::standard()));
    add_button(row, tr("From ~game"), preset(draft.in_game));
    add_button(column, tr("~Undo"), [&draft] { draft.undo(); }).enable_if([&draft] {
        return !draft.earlier.empty();
    });
}

class SetupDialog : public pm::Dialog {
public:
    SetupDialog(pm::Window& owner, PiecePictures& pictures, SetupDraft& kept, const Position& position,
                std::function<void(const Position&)> done)
        : Dialog(owner, tr("Set Up Position"), "setup-dialog"_topic), draft_{kept, position.setup()} {
        allow_sizing();

        const bool resumes = draft_.read(kept.resume()) && draft_.setup != draft_.in_game;
        pm::Row& row = content().add<pm::Row>();
        DraftBoard& board = row.add<DraftBoard>(pictures, draft_);
        board.take_focus();
        pm::Column& side = row.add<pm::Column>();
        add_tools(side, pictures, draft_, board);
        add_rights(side, draft_);
        add_presets(side, draft_, board);
        if (resumes) side.add<pm::Label>(tr("Your unfinished position was kept.")).wrap(250);
        const pm::Binding<std::string> fen{[this] { return draft_.fen; },
                                           [this](const std::string& text) {
                                               draft_.read(text);
                                               draft_.fen = text;
                                           }};
        content().add<pm::Form>().field<pm::Entry>(tr("~FEN:"), "setup-fen"_topic, fen, 300, 120);
        add_button(tr("~Ok"), [this, done = std::move(done)] {
            const Position made = legal_position();
            close();
            done(made);
            draft_.kept.keep("");
        });
        add_cancel();

        // The board takes the room that the rest leaves on the screen.
        const pm::Extent least = natural_size();
        const pm::Rect room = desktop().inset(px(16));
        const int beside = side.natural_size().h - board.natural_size().h;
        board.grow_by(std::min(room.w - least.w, room.h - least.h + std::max(0, beside)));
    }

private:
    Position legal_position() const {
        try {
            return Position(parse_setup(draft_.fen));
        } catch (const base::Error& error) {
            throw base::Error(tr("This position is impossible: {cause}.", {{"cause", error.what()}}));
        }
    }

    bool on_key(const pm::Key& key) override {
        if (!key.is_one_of(keys::undo)) return Dialog::on_key(key);
        draft_.undo();
        return true;
    }

    Draft draft_;
};

}  // namespace

void show_setup_dialog(pm::Window& owner, PiecePictures& pictures, SetupDraft& kept, const Position& position,
                       std::function<void(const Position&)> done) {
    pm::create<SetupDialog>(owner, pictures, kept, position, std::move(done)).open();
}

}  // namespace chess
