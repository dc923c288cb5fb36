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

    // Each checks the whole file, copies it, and only then changes the setting. A bad file throws a
    // base::FileError, and the old choice stays.
    void choose_picture(const base::TextSetting& setting, const std::string& path);
    void choose_set(const base::TextSetting& setting, const std::string& path, const SetKind& kind);
    void choose_sound(const base::TextSetting& setting, const std::string& path);

    // These read the disk. Nothing if there is no choice, or if our copy is damaged, which is told once.
    std::optional<Image> picture(const base::TextSetting& setting) const;
    std::optional<PictureSet> set(const base::TextSetting& setting, const SetKind& kind) const;

    // Our copy, and the name of the set or of the file that it came from; "" if there is no choice.
    std::string path(const base::TextSetting& setting) const;
    std::string name(const base::TextSetting& setting) const;

    void tell_unusable(const base::Error& error) const;

    base::Storage& storage() const { return storage_; }
    base::Settings& settings() const { return settings_; }
    const std::string& game() const { return game_; }

private:
    void keep(const base::TextSetting& setting, const std::string& name, const std::string& ending,
              const std::function<void(const std::string& copy)>& write);
    void remove_old_copies(const base::TextSetting& setting);
    std::string folder_for(const base::TextSetting& setting) const;

    base::Storage& storage_;
    base::Settings& settings_;
    std::string game_;
    std::set<std::string> tidied_;
};

}  // namespace desk
