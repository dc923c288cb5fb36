#include "desk/media/sounds.h"

#include <fmt/core.h>

#include <algorithm>

#include "base/paths.h"
#include "desk/media/speaker.h"

namespace desk {

SoundEvent::SoundEvent(const char* name, std::string label)
    : name_(name),
      label_(std::move(label)),
      on_key_("sound-" + name_),
      file_key_("sound-" + name_ + "-file") {}

Sounds::Sounds(OwnFiles& files, std::vector<SoundEvent> events) : files_(files), events_(std::move(events)) {}

Sounds::~Sounds() = default;

void Sounds::play(const std::string& event_name) {
    const auto event = std::ranges::find(events_, event_name, &SoundEvent::name);
    if (event == events_.end()) throw std::logic_error("no sound event is called " + event_name);
    if (!files_.settings().get(sound_setting) || !files_.settings().get(event->on())) return;
    start(*event, static_cast<std::uint32_t>(event - events_.begin()) + 1);
}

void Sounds::try_out(const SoundEvent& event) {
    start(event, 0);
}

void Sounds::start(const SoundEvent& event, std::uint32_t voice) {
    if (!speaker_) speaker_ = std::make_unique<Speaker>(files_);
    speaker_->play({voice, files_.path(event.file()),
                    base::shipped_file(fmt::format("sounds/{}/{}.wav", files_.game(), event.name()))});
}

}  // namespace desk
