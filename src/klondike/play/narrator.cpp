#include "klondike/play/narrator.h"

#include "base/words.h"
#include "desk/announce.h"
#include "klondike/rules/card_names.h"
#include "klondike/rules/pile_words.h"

namespace klondike {
namespace {

using desk::announce;

void tell_draw(const Position& position) {
    if (position[waste].empty()) return announce(tr("Turned the waste over."));
    announce(pile_words(position, waste, Detail::every_card));
    if (position[stock].empty()) announce(tr("The stock is now empty."));
}

// What shows on a pile after a card has left it.
void tell_what_is_left(const Position& position, PileId pile) {
    if (is_foundation(pile)) return;
    if (pile == waste || position[pile].empty()) return announce(pile_words(position, pile));
    if (position[pile].top_is_face_down()) return announce(tr("Uncovered a face-down card."));
    announce(tr("Uncovered {card}.", {{"card", card_object(position[pile].top())}}));
}

}  // namespace

void Narrator::remember() {
    game_ = play_.game_key();
    position_ = play_.position();
    played_ = play_.game().played();
    paused_ = play_.paused();
    took_moves_ = play_.takes_moves();
}

void Narrator::position_changed() {
    const Game& game = play_.game();
    if (game.position().won() || play_.paused()) {
        // The Assistant's message says so.
    } else if (game_ != play_.game_key()) {
        announce(tr("Deal {number}.", {{"number", game.deal()}}));
    } else if (paused_) {
        announce(tr("The game continues."));
    } else if (game.played() < played_) {
        tell_undo();
    } else if (took_moves_) {
        tell_moves();
        if (!play_.takes_moves()) announce(tr("The remaining cards go to the foundations."));
    }
    remember();
}

// The player's move, and those that followed by themselves.
void Narrator::tell_moves() {
    const Game& game = play_.game();
    for (int index = played_; index < game.played(); ++index) {
        const Move move = base::nth(game.moves(), index).move;
        const PileId from = position_.find(move.card).pile;
        position_.apply(move);
        if (move.kind == Move::Kind::draw) {
            tell_draw(position_);
        } else if (move.kind == Move::Kind::flip) {
            tell_what_is_left(position_, move.to);
        } else {
            const base::Filling card{"card", card_object(move.card)};
            announce(is_foundation(move.to) ? tr("Moved {card} to the foundation.", {card})
                                            : tr("Moved {card} to column {column}.",
                                                 {card, {"column", column_number(move.to)}}));
            const bool flip_follows =
                index + 1 < game.played() && base::nth(game.moves(), index + 1).move == Move::flip(from);
            if (!flip_follows) tell_what_is_left(position_, from);
        }
    }
}

void Narrator::tell_undo() const {
    announce(tr_in("after Undo", "Undone."));
    for (PileId pile = waste; pile < pile_count; ++pile) {
        if (position_[pile] != play_.position()[pile]) announce(pile_words(play_.position(), pile));
    }
}

}  // namespace klondike
