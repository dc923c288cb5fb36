#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "desk/media/own_files.h"

namespace desk {

class Speaker;

// Something that a game makes a sound for. Ours is the file sounds/GAME/NAME.wav.
class SoundEvent {
public:
    // The label stands on the Sound page: {"illegal", "Illegal move"}.
    SoundEvent(const char* name, std::string label);

    const std::string& name() const { return name_; }
    const std::string& label() const { return label_; }
    base::FlagSetting on() const { return {on_key_.c_str(), true}; }
    base::TextSetting file() const { return {file_key_.c_str()}; }

private:
    std::string name_;
    std::string label_;
    std::string on_key_;
    std::string file_key_;
};

// The switch for all of a game's sounds.
constexpr base::FlagSetting sound_setting{"sound", true};

// A game's sounds. Nothing is loaded before the first one plays, and no call waits for the device.
class Sounds {
public:
    Sounds(OwnFiles& files, std::vector<SoundEvent> events);
    Sounds(const Sounds&) = delete;
    Sounds& operator=(const Sounds&) = delete;
    ~Sounds();

    // Silent if sound or this event is switched off, or if there is no device.
    void play(const std::string& event_name);
    // Plays even what is switched off.
    void try_out(const SoundEvent& event);

    const std::vector<SoundEvent>& events() const { return events_; }
    OwnFiles& files() const { return files_; }

private:
    void start(const SoundEvent& event, std::uint32_t voice);

    OwnFiles& files_;
    std::vector<SoundEvent> events_;
    std::unique_ptr<Speaker> speaker_;
};

}  // namespace desk
