#pragma once

#include <string>

#include "support/process.h"

namespace test {

// A sound device that records: ALSA's file plug-in. Give its environment to the program under test.
class SoundCapture {
public:
    SoundCapture();

    Environment environment() const;
    // What has reached the device: the samples of each sound, in the format of its file.
    std::string samples() const;
    bool holds(const std::string& wave_file) const;
    // Waits until all of that WAV file has been played: hears(source_file("sounds/chess/move.wav")).
    bool hears(const std::string& wave_file) const;
    void forget() const;

private:
    TempFolder folder_;
};

// A machine without any sound device.
Environment no_sound_device();

}  // namespace test
