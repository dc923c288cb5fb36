#pragma once

#include "desk/records/game_records.h"

namespace chess {

// A position that is still being set up. It may be impossible as yet, so it is no game, and has a record in a
// folder of its own. Each running copy has its own.
class SetupDraft {
public:
    SetupDraft(base::Storage& storage, const std::string& state_folder)
        : records_(std::make_shared<desk::GameRecords>(storage, state_folder,
                                                       desk::RecordFormat{"chess-setup", 1, fen_in})) {}

    // The FEN that this copy has kept, or else the latest that another has left behind, or "".
    const std::string& resume() {
        const auto adopt = [this](const desk::Record& record, const base::XmlElement& root) {
            fen_ = fen_in(root);
            id_ = record.id;
        };
        if (fen_.empty()) records_->take_last_shown(adopt);
        return fen_;
    }

    // With "" there is nothing to keep any more.
    void keep(const std::string& fen) {
        fen_ = fen;
        if (fen.empty()) return records_->remove(id_);
        records_->store({{.id = id_, .last_played = base::unix_ms(), .game = id_},
                         [fen](tinyxml2::XMLPrinter& xml) { xml.PushAttribute("fen", fen.c_str()); }});
    }

private:
    static std::string fen_in(const base::XmlElement& root) { return base::required_attribute(root, "fen"); }

    std::shared_ptr<desk::GameRecords> records_;
    desk::RecordId id_ = desk::GameRecords::new_id();
    std::string fen_;
};

}  // namespace chess
