#pragma once

#include <string>

#include "mined/solver/proof.h"

// Proofs in words. The sentences call the cell "this square", and rely on the numbers being lit.
namespace mined::solver {

std::string proof_text(const Proof& proof, Prover& prover, base::Budget& budget);
std::string count_text(const CountProof& proof, Cell cell, bool mine, int all_mines);
// Its last part: what follows once the mines that are left, at least one, have been named.
std::string count_argument(const CountProof& proof, Cell cell, bool mine);

// "a mine" or "safe".
const char* nature(bool mine);
// "its mine", "both its mines", "all its 3 mines".
std::string its_mines(int mines);
// "above", "below and left of". The two squares touch.
const char* place_beside(Square square, Square centre);
std::string capitalised(std::string text);
// "12%", "about 12%" for an estimate, and "under 1%" where a whole number would claim a certainty.
std::string risk_text(double risk, bool exact);

}  // namespace mined::solver
