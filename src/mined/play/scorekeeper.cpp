#include "mined/play/scorekeeper.h"

#include <cstdio>

#include "base/files.h"
#include "mined/records/saved_game.h"

namespace mined {

// The patience is enough for another copy to finish a write.
Scorekeeper::Scorekeeper(desk::Host host)
    : host_(std::move(host)),
      history_(host_.storage, host_.data_folder, 40),
      waiting_folder_(host_.state_folder + "/mined-finished/") {}

Scorekeeper::Ticket Scorekeeper::record(base::SaveSlot& slot, FinishedGame game) const {
    Ticket entry = std::make_shared<Entry>(Entry{std::move(game)});
    slot.finish([*this, entry](const base::Receipt& receipt) {
        entry->receipt = receipt;
        try {
            entry->id = history_.add({entry->game}, receipt);
            tell_of_change();
        } catch (const base::Error&) {
            keep_waiting(*entry);
            record_waiting(entry);
        }
    });
    return entry;
}

void Scorekeeper::name(const Ticket& entry, const std::string& player) const {
    change([*this, entry, player](const History& history) {
        entry->game.replay.player = player;
        if (entry->id) return history.name(*entry->id, player);
        if (base::exists(waiting_file(entry->receipt.id).path)) keep_waiting(*entry);
    });
}

void Scorekeeper::change(std::function<void(const History&)> work) const {
    host_.storage.later("", [*this, work = std::move(work)] {
        work(history_);
        tell_of_change();
    });
}

void Scorekeeper::record_games_of_earlier_runs() const {
    if (!base::is_folder(waiting_folder_)) return;
    for (const std::string& name : base::list_folder(waiting_folder_)) {
        if (name.ends_with(".xml"))
            record_waiting(std::make_shared<Entry>(Entry{.receipt = {"", base::stem_of(name)}}));
    }
}

bool Scorekeeper::is_recorded(const base::Receipt& receipt) const {
    try {
        return base::exists(waiting_file(receipt.id).path) || history_.has(receipt);
    } catch (const base::FileInUse&) {
        return false;  // If it is, the history refuses its receipt at the end.
    }
}

base::StoredFile Scorekeeper::waiting_file(const std::string& receipt_id) const {
    return {waiting_folder_ + base::file_name(receipt_id) + ".xml", "mined-finished", saved_game_version};
}

void Scorekeeper::keep_waiting(const Entry& entry) const {
    const FinishedGame& game = entry.game;
    base::StoredFile file = waiting_file(entry.receipt.id);
    file.version = least_saved_version(game.replay.mode);
    file.save([&](tinyxml2::XMLPrinter& printer) {
        printer.PushAttribute("date", game.date);
        printer.PushAttribute("player", game.replay.player.c_str());
        write_saved_game(printer, {game.replay, game.replay.board.size(), 0, 0, game.assisted});
    });
}

// The file is read at each try, because another copy may have stored the game meanwhile.
void Scorekeeper::record_waiting(const Ticket& entry) const {
    change([file = waiting_file(entry->receipt.id), &storage = host_.storage, entry](const History& history) {
        const auto found = file.load(storage, [&](const base::XmlElement& root) {
            SavedGame saved = read_saved_game(root);
            saved.replay.player = base::attribute(root, "player");
            entry->game = {saved.replay, saved.assisted, base::number_attribute(root, "date", 0, INT64_MAX)};
        });
        if (found != base::StoredFile::Found::read) return;
        entry->id = history.add({entry->game}, {base::file_name(file.path), entry->receipt.id});
        std::remove(file.path.c_str());
    });
}

}  // namespace mined
