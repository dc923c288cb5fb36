#include "desk/play/play.h"

namespace desk {

Play::Play(Host host, const std::string& game, int version)
    : host_(std::move(host)), slot_(host_.storage, host_.state_folder, game, version) {}

bool Play::resume_saved_game(const base::SaveSlot::IsRecorded& is_recorded) {
    return slot_.resume([this](const base::XmlElement& root) { resume(root); }, is_recorded);
}

void Play::save() {
    base::StoredFile::Writer write = saved_form();
    write ? slot_.save(std::move(write)) : slot_.clear();
}

void Play::change_pause(bool& cause, bool value) {
    const bool was_paused = paused();
    cause = value;
    if (paused() != was_paused) follow_pause();
}

}  // namespace desk
