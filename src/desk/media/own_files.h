#pragma once

#include <functional>
#include <optional>
#include <set>
#include <string>

#include "base/error.h"
#include "base/settings.h"
#include "base/storage.h"
#include "desk/media/picture_set.h"

namespace desk {

// The pictures, sets and sounds that a player has chosen. We keep a copy of each under the data
// folder, and a text setting names the copy; an empty setting means our default.
class OwnFiles {
public:
    OwnFiles(base::Storage& storage, base::Settings& settings, std::string game);

    // The work checks the whole file and copies it, and what it returns changes the setting. A bad file
    // throws a base::FileError, and the old choice stays.
    base::FileWork choosing_picture(const base::TextSetting& setting);
    base::FileWork choosing_set(const base::TextSetting& setting, const SetKind& kind);
    base::FileWork choosing_sound(const base::TextSetting& setting);

    // These read the disk. Nothing if there is no choice, or if our copy is damaged, which is told once.
    std::optional<Image> picture(const base::TextSetting& setting) const;
    std::optional<PictureSet> set(const base::TextSetting& setting, const SetKind& kind) const;

    // Our copy, and the name of the set or of the file that it came from; "" if there is no choice.
    std::string path(const base::TextSetting& setting) const;
    std::string name(const base::TextSetting& setting) const;

    void tell_unusable(const base::Error& error) const;

    base::Settings& settings() const { return settings_; }
    const std::string& game() const { return game_; }

private:
    base::Loop::Action keep(const base::TextSetting& setting, const std::string& name,
                            const std::string& ending,
                            const std::function<void(const std::string& copy)>& write);
    std::string folder_for(const base::TextSetting& setting) const;

    base::Storage& storage_;
    base::Settings& settings_;
    std::string game_;
    std::set<std::string> tidied_;
};

}  // namespace desk
