#include "support/sound_capture.h"

#include <cstdio>

#include "base/files.h"

namespace test {

SoundCapture::SoundCapture() {
    base::make_folders(folder_ / "played");
    // Without `truncate`, each sound gets a file of its own, so sounds that overlap stay whole.
    folder_.write("alsa.conf",
                  "pcm.default { type file format raw truncate false slave.pcm { type null } file \"" +
                      folder_ / "played/sound" + "\" }\n");
}

Environment SoundCapture::environment() const {
    return {{"CANBERRA_DRIVER", "alsa"}, {"ALSA_CONFIG_PATH", folder_ / "alsa.conf"}};
}

std::string SoundCapture::samples() const {
    std::string all;
    for (const std::string& name : base::list_folder(folder_ / "played"))
        all += read(folder_ / ("played/" + name));
    return all;
}

bool SoundCapture::holds(const std::string& wave_file) const {
    const std::string wave = read(wave_file);
    return samples().find(wave.substr(wave.find("data") + 8)) != std::string::npos;
}

bool SoundCapture::hears(const std::string& wave_file) const {
    return eventually([&] { return holds(wave_file); });
}

void SoundCapture::forget() const {
    for (const std::string& name : base::list_folder(folder_ / "played")) {
        std::remove((folder_ / ("played/" + name)).c_str());
    }
}

Environment no_sound_device() {
    return {{"CANBERRA_DRIVER", "alsa"}, {"ALSA_CONFIG_PATH", "/dev/null"}};
}

}  // namespace test
