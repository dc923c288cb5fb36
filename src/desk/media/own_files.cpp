#include "desk/media/own_files.h"

#include <fmt/core.h>

#include <filesystem>

#include "base/paths.h"
#include "base/rng.h"
#include "base/words.h"
#include "desk/media/picture_file.h"
#include "desk/media/sound_file.h"

// A setting's value is the name of our copy, a space, and the name to show.
namespace desk {
namespace {

// A recent copy may be in use by another running game.
void remove_old_copies(const std::string& folder, const std::string& in_use) {
    namespace fs = std::filesystem;
    const auto day_ago = fs::file_time_type::clock::now() - std::chrono::hours(24);
    std::error_code ignored;
    for (const auto& entry : fs::directory_iterator(folder, ignored)) {
        const fs::path& copy = entry.path();
        const std::string name = copy.filename();
        const bool ours = name.size() >= 16 && name.find_first_not_of("0123456789abcdef") >= 16;
        if (ours && copy != in_use && fs::last_write_time(copy, ignored) < day_ago)
            fs::remove_all(copy, ignored);
    }
}

}  // namespace

OwnFiles::OwnFiles(base::Storage& storage, base::Settings& settings, std::string game)
    : storage_(storage), settings_(settings), game_(std::move(game)) {}

base::FileWork OwnFiles::choosing_picture(const base::TextSetting& setting) {
    return [this, setting](const std::string& path) {
        const std::string bytes = read_media_file(path);
        base::naming_file(path, [&] { decode_picture(bytes); });
        return keep(setting, base::file_name(path), picture_ending(bytes),
                    [&](const std::string& copy) { base::write_atomically(copy, bytes); });
    };
}

base::FileWork OwnFiles::choosing_set(const base::TextSetting& setting, const SetKind& kind) {
    return [this, setting, kind](const std::string& path) {
        const PackedSet set = read_packed_set(path, kind);
        base::naming_file(path, [&] { decode_set(set); });
        return keep(setting, set.name, "", [&](const std::string& copy) { write_set(copy, set); });
    };
}

base::FileWork OwnFiles::choosing_sound(const base::TextSetting& setting) {
    return [this, setting](const std::string& path) {
        const std::string wave = encode_wave(read_sound(path));
        return keep(setting, base::file_name(path), ".wav",
                    [&](const std::string& copy) { base::write_atomically(copy, wave); });
    };
}

std::optional<Image> OwnFiles::picture(const base::TextSetting& setting) const {
    try {
        if (const std::string copy = path(setting); !copy.empty()) return read_picture(copy);
    } catch (const base::Error& error) {
        tell_unusable(error);
    }
    return std::nullopt;
}

std::optional<PictureSet> OwnFiles::set(const base::TextSetting& setting, const SetKind& kind) const {
    try {
        if (const std::string copy = path(setting); !copy.empty()) return read_set(copy, kind);
    } catch (const base::Error& error) {
        tell_unusable(error);
    }
    return std::nullopt;
}

void OwnFiles::tell_unusable(const base::Error& error) const {
    storage_.tell_once(tr("{problem}. The default is used in its place.", {{"problem", error.what()}}));
}

std::string OwnFiles::path(const base::TextSetting& setting) const {
    const std::string value = settings_.get(setting);
    return value.empty() ? "" : folder_for(setting) + "/" + base::file_name(value.substr(0, value.find(' ')));
}

std::string OwnFiles::name(const base::TextSetting& setting) const {
    const std::string value = settings_.get(setting);
    return value.substr(value.find(' ') + 1);
}

// Each choice gets a new file, so that Undo finds the one before.
base::Loop::Action OwnFiles::keep(const base::TextSetting& setting, const std::string& name,
                                  const std::string& ending,
                                  const std::function<void(const std::string&)>& write) {
    base::make_folders(folder_for(setting));
    const std::string copy = fmt::format("{:016x}{}", base::fresh_seed(), ending);
    write(folder_for(setting) + "/" + copy);
    return [this, setting, value = copy + " " + name_for_display(name)] {
        if (tidied_.insert(setting.key).second)
            storage_.later("", [folder = folder_for(setting), used = path(setting)] {
                remove_old_copies(folder, used);
            });
        settings_.set(setting, value);
    };
}

std::string OwnFiles::folder_for(const base::TextSetting& setting) const {
    return fmt::format("{}/{}/{}", base::data_folder(), game_, setting.key);
}

}  // namespace desk
