#include "desk/play/play.h"

#include <utility>

namespace desk {
namespace {

void read_back(const base::StoredFile::Writer& write, const base::StoredFile::Reader& read) {
    tinyxml2::XMLPrinter printer;
    printer.OpenElement("game");
    write(printer);
    printer.CloseElement();
    tinyxml2::XMLDocument document;
    read(base::parse_xml(document, printer.CStr(), "game"));
}

}  // namespace

Play::Play(Host host, const std::string& game, int version)
    : host_(std::move(host)), slot_(host_.storage, host_.state_folder, game, version) {}

bool Play::resume_saved_game(base::SaveSlot::IsRecorded is_recorded) {
    return slot_.resume(std::bind_front(&Play::load, this), std::move(is_recorded));
}

void Play::load(const base::XmlElement& root, const base::SaveLabel& label) {
    loading_ = true;
    try {
        resume(root);
    } catch (...) {
        loading_ = false;
        throw;
    }
    loading_ = false;
    moved_ = label.moved;
    aside_.reset();
}

void Play::save() {
    if (aside_ || loading_) return;
    base::StoredFile::Writer write = saved_form();
    write ? slot_.save(label(), std::move(write)) : slot_.clear();
}

void Play::set_aside() {
    if (label().moved != 0) {
        save();
        if (base::StoredFile::Writer write = saved_form()) aside_ = {label(), std::move(write)};
    }
    moved_ = 0;
}

void Play::note_move() {
    moved_ = host_.unix_ms();
    if (const auto old = std::exchange(aside_, std::nullopt))
        read_back(old->write, [this](const base::XmlElement& root) { give_up(root); });
}

void Play::bring_back() {
    if (!aside_) return;
    const Aside old = *aside_;
    read_back(old.write, [&](const base::XmlElement& root) { load(root, old.label); });
    follow_resume();
}

void Play::list_unfinished(std::function<void(std::vector<base::SavedFile>)> done) {
    slot_.list_free(reading_, [this, done = std::move(done)](std::vector<base::SavedFile> games) {
        if (aside_) games.insert(games.begin(), {"", aside_->label});
        done(std::move(games));
    });
}

void Play::take_up(const base::SavedFile& game) {
    if (game.path.empty()) return bring_back();
    const auto change_games = [this](const base::XmlElement& root, const base::SaveLabel& found) {
        const bool worth_keeping = aside_ || label().moved != 0;
        save();
        load(root, found);
        if (!worth_keeping) slot_.clear();
    };
    slot_.move_to(game.path, reading_, change_games, [this] {
        // The next start should show what the player has chosen.
        note_move();
        save();
        follow_resume();
    });
}

void Play::change_pause(bool& cause, bool value) {
    const bool was_paused = paused();
    cause = value;
    if (paused() != was_paused) follow_pause();
}

}  // namespace desk
