#pragma once

#include <string>

#include "klondike/rules/card.h"

// A card's name changes with its case and gender in many languages. So it has just two forms, and every
// sentence is written to need only these. Nothing else in a sentence may have to agree with the card.
namespace klondike {

// "Queen of hearts". It stands alone: as a heading, in a list, or after a colon.
std::string card_label(Card card);
// "the queen of hearts". It is the object of a verb, or follows "onto" or "for".
std::string card_object(Card card);

}  // namespace klondike
